import { awardsOf, podiumOf } from '@mazemates/model/match/awards'
import { ranked, type Score } from '@mazemates/model/match/table'
import type { Match } from '@mazemates/protocol/match/state'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { Scroller } from '../../ui/blocks.tsx'
import { classes } from '../../ui/classes.ts'
import { iconUrl } from '../../ui/faces.ts'
import { play } from '../../ui/sounds.ts'
import { Confetti } from '../confetti.tsx'
import { isTv, useViewer } from '../party/tv-mode.ts'
import { useRaceTime } from '../use-race-time.ts'
import { ordinal } from '../wording.ts'
import { Player } from './player.tsx'
import { leaveCeremony } from './shown-match.ts'
import { StartButton } from './start-button.tsx'
import { rowClass, TeamScores } from './table.tsx'
import { useTurningPages } from './use-turning-pages.ts'
import { describePlace, matchTitle } from './wording.ts'
import './ceremony.css'

/** Third place is revealed after one beat, second after two, and the winner after three. */
const BEAT_MS = 1200
const PLACES = 3
/** A step of the podium has room for this many who tie. The table lists them all. */
const MOST_ON_A_STEP = 3
const MOST_IN_ONE_COLUMN = 8

/** `beginsAt` is on the server's clock, so every screen reveals the winner together, and a reload reveals nothing twice. */
export function Ceremony({ match, beginsAt }: { match: Match; beginsAt: number }): JSX.Element {
  const { room, seats } = useSession()
  const viewer = useViewer()
  const beats = Math.min(PLACES, Math.floor(useRaceTime(beginsAt, BEAT_MS, PLACES * BEAT_MS) / BEAT_MS))
  const [firstBeat] = useState(beats)
  const isRevealed = beats === PLACES
  const { table, feats } = match
  const title = matchTitle({ ...room.state, seats: seats.value }, match, viewer)
  const myPlace = describePlace(table, viewer)
  const people = seats.value.filter(({ bot }) => !bot).map(({ id }) => id)
  // Your own comes first, so that a phone shows it without scrolling.
  const awards = awardsOf(table, feats, people).sort((a, b) => Number(b.seat === viewer) - Number(a.seat === viewer))
  const podium = podiumOf(table)
  const [rest, setRest] = useState<HTMLElement | null>(null)
  useTurningPages(isTv.value ? rest : null)

  useEffect(() => {
    if (isRevealed) say(myPlace ? `${title} You came ${myPlace}.` : title, 'success')
    if (beats > firstBeat) play(isRevealed ? 'fanfare' : 'flag')
  }, [beats])

  return (
    <section class="match-ceremony" aria-label="Ceremony">
      <header>
        <h2 key={isRevealed}>{isRevealed ? title : 'And the winner is…'}</h2>
        <p>{isRevealed && myPlace && `You came ${myPlace}`}</p>
      </header>
      <Scroller class="match-honours" aria-label="Honours">
        <ol class="match-podium" aria-label="Podium">
          {[1, 2, 3].map((rank) => (
            <Step
              key={rank}
              rank={rank}
              lines={beats > PLACES - rank ? podium.filter((line) => line.rank === rank) : []}
            />
          ))}
        </ol>
        {isRevealed && (
          <Scroller onBox={setRest} class="match-rest" aria-label="Awards and scores">
            <TeamScores table={table} />
            {awards.length > 0 && <h3>Best of the rest</h3>}
            {awards.length > 0 && (
              <ul class="match-awards" aria-label="Awards">
                {awards.map(({ award, seat, detail }, place) => (
                  <li key={award} style={{ '--place': place }}>
                    <Player seat={seat} />
                    <b>{award}</b>
                    <p>{detail}</p>
                  </li>
                ))}
              </ul>
            )}
            <ol class={classes('match-table', table.length > MOST_IN_ONE_COLUMN && 'crowd')} aria-label="Match table">
              {ranked(table).map((line) => (
                <li key={line.seat} class={rowClass(line, viewer)}>
                  <b class="match-rank">{line.rank}</b>
                  <Player {...line} />
                  <b class="match-points">{line.points}</b>
                </li>
              ))}
            </ol>
          </Scroller>
        )}
      </Scroller>
      {/* newer-browsers: the style sheet also hides it, which keeps presses and the focus away. */}
      <footer inert={!isRevealed}>
        <StartButton again />
        <button type="button" class="match-link" onClick={(): void => leaveCeremony(match)}>
          Lobby
        </button>
      </footer>
      {isRevealed && podium.length > 0 && <Confetti shower />}
    </section>
  )
}

function Step({ rank, lines }: { rank: number; lines: readonly Score[] }): JSX.Element {
  return (
    <li data-rank={rank} style={{ '--ties': Math.min(lines.length, MOST_ON_A_STEP) }}>
      <div class="match-standing">
        {rank === 1 && lines.length > 0 && <img class="match-crown" src={iconUrl('crown')} alt="" />}
        {lines.slice(0, MOST_ON_A_STEP).map((line) => (
          <div key={line.seat}>
            <Player {...line} />
          </div>
        ))}
        {lines.length > MOST_ON_A_STEP && <p>and {lines.length - MOST_ON_A_STEP} more</p>}
      </div>
      <div class="match-step">
        <b>{ordinal(rank)}</b> {lines[0]?.points}
      </div>
    </li>
  )
}
