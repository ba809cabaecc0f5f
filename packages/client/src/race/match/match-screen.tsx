import { ROUND_KINDS } from '@mazemates/model/rounds/round-kinds'
import { matchPlayers, playsMatches } from '@mazemates/protocol/match/players'
import { type Match, PAUSE_MS } from '@mazemates/protocol/match/state'
import { liveRound, type Round, type RoundResults } from '@mazemates/protocol/race/state'
import { FastForward, Pause, Play, Users } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { say } from '../../room/message.ts'
import { useRoomValue, useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Scroller } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { play } from '../../ui/sounds.ts'
import { PartyFrame } from '../party/frame.tsx'
import { Icon } from '../party/icon.tsx'
import { LOOKS } from '../party/looks.ts'
import { Pips } from '../party/pips.tsx'
import { RoundCard } from '../party/round-card.tsx'
import { RoundResult } from '../party/round-result.tsx'
import { isTv, useViewer } from '../party/tv-mode.ts'
import { useRaceTime } from '../use-race-time.ts'
import { useSettled } from '../use-settled.ts'
import { winnersOf } from '../wording.ts'
import { Ceremony } from './ceremony.tsx'
import { useEndMatch } from './end-match.ts'
import { SetupDialog } from './setup-dialog.tsx'
import { Reshuffle, TeamScores } from './table.tsx'
import { describePlace, TEAMS } from './wording.ts'
import './match.css'

/** The last round's result shows this long before the ceremony. */
const LAST_RESULT_MS = 7000
const MOST_WINNING_FACES = 4

type Stage = 'result' | 'table' | 'card'

/** A match while no round is on: a pause before a round, or the ceremony. `round` is the one that has just ended. */
export function MatchScreen({ match, round }: { match: Match; round: Round | null }): JSX.Element {
  const ended = round?.inMatch && match.played > 0 ? round : null
  if (match.endedAt === null) return <Interval match={match} ended={ended} />
  return (
    <Finale key={match.startedAt} match={match} ended={ended} beginsAt={match.endedAt + (ended ? LAST_RESULT_MS : 0)} />
  )
}

interface StageProps {
  match: Match
  ended: Round | null
}

function Finale({ match, ended, beginsAt }: StageProps & { beginsAt: number }): JSX.Element {
  const hasBegun = useRaceTime(beginsAt, LAST_RESULT_MS, 0) >= 0
  if (hasBegun || !ended) {
    return (
      <PartyFrame world="night">
        <Ceremony match={match} beginsAt={beginsAt} />
      </PartyFrame>
    )
  }
  return (
    <PartyFrame world={LOOKS[ended.kind].world}>
      <div class="match-pause">
        <header>
          <Pips at={match.played} of={match.rounds.length} />
          <h2>{ROUND_KINDS[ended.kind].label}</h2>
        </header>
        <Result match={match} round={ended} />
      </div>
    </PartyFrame>
  )
}

function Interval({ match, ended }: StageProps): JSX.Element {
  const { me, match: state, whyNot } = useSession()
  const { nextAt } = state.value
  const { rounds, played, table, teams } = match
  const msLeft = -useRaceTime(nextAt ?? 0, 1000, 0)
  const stage = stageOf(match, ended, nextAt === null ? null : msLeft)
  const kind = stage !== 'card' && ended ? ended.kind : rounds[played]
  const isLast = played === rounds.length - 1
  const [editsTeams, setEditsTeams] = useState(false)
  const endMatch = useEndMatch()
  const teamsItem = { label: 'Teams', icon: Users, onSelect: (): void => setEditsTeams(true) }
  const next = isLast ? 'Last round' : `Round ${played + 1} of ${rounds.length}`
  const headings = { result: ROUND_KINDS[kind].label, table: `After round ${played}`, card: next }

  useEffect(() => {
    const place = describePlace(table, me.value.id)
    const { label, rule } = ROUND_KINDS[rounds[played]]
    if (stage === 'table' && place) say(`You are ${place}.`)
    if (stage === 'card') say(`${next}: ${label}. ${rule}.${isLast ? ' It counts double.' : ''}`)
  }, [stage])

  return (
    <PartyFrame world={LOOKS[kind].world} actions={[!whyNot('run') && teams > 0 && teamsItem, endMatch]}>
      <div class="match-pause" data-stage={stage}>
        <header>
          <Pips at={stage === 'card' ? played + 1 : played} of={rounds.length} />
          <h2>{headings[stage]}</h2>
          {nextAt !== null && stage === 'card' && (
            <p class="match-clock" role="timer" aria-label="Seconds until the round">
              {Math.max(1, Math.ceil(msLeft / 1000))}
            </p>
          )}
        </header>
        {stage === 'result' && ended && <Result match={match} round={ended} />}
        {stage === 'table' && (
          <div class="match-scores">
            <TeamScores table={table} />
            <Reshuffle table={table} />
          </div>
        )}
        {stage === 'card' && (
          <Scroller class="match-next" aria-label="The next round">
            <RoundCard kind={kind} />
            {isLast && <p class="match-stamp">Double points!</p>}
            <MyPart match={match} />
          </Scroller>
        )}
        <Controls
          match={match}
          isGathering={!ended && msLeft > PAUSE_MS.card + 1000}
          isAfterRound={stage === 'result'}
        />
      </div>
      {editsTeams && <SetupDialog onClose={(): void => setEditsTeams(false)} />}
    </PartyFrame>
  )
}

/** `msLeft` is null while the next round has no time, which is also so for an instant after a round ends. */
function stageOf({ played, isPaused }: Match, ended: Round | null, msLeft: number | null): Stage {
  if (played === 0 || (msLeft !== null && msLeft <= PAUSE_MS.card)) return 'card'
  if (isPaused || !ended) return 'table'
  return msLeft === null || msLeft > PAUSE_MS.card + PAUSE_MS.table ? 'result' : 'table'
}

function Result({ match, round }: { match: Match; round: Round }): JSX.Element {
  const viewer = useViewer()
  const gained = match.table.find(({ seat }) => seat === viewer)?.gained ?? null
  useEffect(() => {
    play('finish')
    if (gained !== null) say(`You get ${gained} points for that round.`, 'success')
  }, [])
  return (
    <Scroller class="match-result" aria-label="Results">
      {gained !== null && <p class="match-stamp">{gained > 0 ? `+${gained}` : 'No points without a step'}</p>}
      {isTv.value && <Winners results={round.results as RoundResults} />}
      <RoundResult round={round} most={LOOKS[round.kind].Results ? 4 : 5} />
    </Scroller>
  )
}

function Winners({ results }: { results: RoundResults }): JSX.Element {
  return (
    <div class="match-winners">
      {winnersOf(results)
        .slice(0, MOST_WINNING_FACES)
        .map((winner) => (
          <Avatar key={winner.seat} seat={{ ...winner, id: winner.seat }} />
        ))}
    </div>
  )
}

/** Under the card: the viewer's team, or that they are about to join. */
function MyPart({ match: { table, played } }: { match: Match }): JSX.Element | null {
  const { room, me } = useSession()
  const mine = table.find(({ seat }) => seat === me.value.id)
  if (isTv.value || !playsMatches(room.state, me.value)) return null
  if (!mine) return <p>You join in this round{played > 0 && ', with the lowest score so far'}</p>
  return (
    <p>
      {played > 0 && <span>You are {describePlace(table, mine.seat)}</span>}
      {mine.team !== undefined && (
        <span>
          Your team: <Icon name={TEAMS[mine.team].icon} /> {TEAMS[mine.team].name}
        </span>
      )}
    </p>
  )
}

interface ControlsProps {
  match: Match
  /** After a restart, the match waits a little for those who are not back yet. */
  isGathering: boolean
  isAfterRound: boolean
}

function Controls({ match: { isPaused }, isGathering, isAfterRound }: ControlsProps): JSX.Element {
  const { room, whyNot, run } = useSession()
  const isSettled = useSettled(isAfterRound)
  const hasPlayers = useRoomValue(({ state }) => matchPlayers(state).some(({ bot }) => !bot))
  async function skip(): Promise<void> {
    const answer = await room.send('start-next-round', {})
    // The pause may have run out first, which is what this press asked for too.
    if (!answer.ok && !liveRound(room.state)) say(answer.message, 'error')
  }
  return (
    <footer class="party-buttons">
      <p role="status">{isPaused ? 'The match is paused' : (!hasPlayers || isGathering) && 'Waiting for players…'}</p>
      {!whyNot('run') && (
        <>
          <Button
            class="party-button"
            variant={isPaused ? 'primary' : undefined}
            icon={isPaused ? Play : Pause}
            disabled={!isSettled}
            onClick={(): void => void run('pause-match', { isPaused: !isPaused })}
          >
            {isPaused ? 'Resume' : 'Pause'}
          </Button>
          <Button class="party-button" icon={FastForward} disabled={!isSettled} onClick={skip}>
            Skip
          </Button>
        </>
      )}
    </footer>
  )
}
