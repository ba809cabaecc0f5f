import { beforeGains, ranked, type Score } from '@mazemates/model/match/table'
import { teamStandings } from '@mazemates/model/match/teams'
import { counted } from '@mazemates/model/words'
import { ArrowDown, ArrowUp } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Scroller } from '../../ui/blocks.tsx'
import { classes } from '../../ui/classes.ts'
import { iconUrl } from '../../ui/faces.ts'
import { prefersReducedMotion } from '../../ui/reduced-motion.ts'
import { useViewer } from '../party/tv-mode.ts'
import { useRaceTime } from '../use-race-time.ts'
import { Player } from './player.tsx'
import { TEAMS } from './wording.ts'

/** The points count up first. The rows move when that is done, as match.css has it. */
const COUNT = { afterMs: 400, forMs: 800, beatMs: 50 }
const ROWS_A_COLUMN = 10
const MOST_COLUMNS = 4

/** The table after a round. It appears as it was before, counts the points up, and then moves each row to its place. */
export function Reshuffle({ table }: { table: readonly Score[] }): JSX.Element {
  const { room } = useSession()
  const viewer = useViewer()
  const [countsAt] = useState(() => room.now() + COUNT.afterMs)
  const elapsed = useRaceTime(countsAt, COUNT.beatMs, COUNT.forMs)
  const isStill = prefersReducedMotion()
  const owing = isStill ? 0 : 1 - Math.min(1, Math.max(0, elapsed / COUNT.forMs))
  const before = ranked(beforeGains(table))
  const hadOrder = before.some(({ rank }) => rank > 1)
  const columns = Math.min(MOST_COLUMNS, Math.ceil(table.length / ROWS_A_COLUMN))
  const rows = Math.ceil(table.length / columns)
  return (
    <Scroller
      class="match-reshuffle"
      aria-label="Scores"
      style={{ '--count': table.length, '--columns': columns, '--rows': rows }}
    >
      <ol class="match-table" aria-label="Match table">
        {ranked(table).map((line, place) => {
          const from = before.findIndex(({ seat }) => seat === line.seat)
          const style = {
            '--from': from - place,
            '--from-row': (from % rows) - (place % rows),
            '--from-column': Math.floor(from / rows) - Math.floor(place / rows),
          }
          return (
            <li key={line.seat} class={rowClass(line, viewer)} style={style}>
              <b class="match-rank">{line.rank}</b>
              <Player {...line} />
              {hadOrder && <Climb places={before[from].rank - line.rank} />}
              {line.gained !== null && <span class="match-gain">+{line.gained}</span>}
              <b class="match-points">{Math.round(line.points - (line.gained ?? 0) * owing)}</b>
            </li>
          )
        })}
      </ol>
    </Scroller>
  )
}

export function rowClass({ seat, rank, points }: Score & { rank: number }, mySeat: number | null): string {
  return classes(seat === mySeat && 'mine', rank === 1 && points > 0 && 'leader')
}

function Climb({ places }: { places: number }): JSX.Element | null {
  if (places === 0) return null
  const way = places > 0 ? 'up' : 'down'
  return (
    <span class={`match-climb ${way}`} role="img" aria-label={`${way} ${counted(Math.abs(places), 'place')}`}>
      {places > 0 ? <ArrowUp /> : <ArrowDown />}
      {Math.abs(places)}
    </span>
  )
}

export function TeamScores({ table }: { table: readonly Score[] }): JSX.Element | null {
  const teams = teamStandings(table)
  if (teams.length === 0) return null
  return (
    <ol class="match-teams" aria-label="Teams">
      {teams.map(({ team, points, rank }) => (
        <li key={team} class={classes(rank === 1 && points > 0 && 'leader')}>
          <img src={iconUrl(TEAMS[team].icon)} alt="" />
          {TEAMS[team].name} <b>{points}</b>
        </li>
      ))}
    </ol>
  )
}
