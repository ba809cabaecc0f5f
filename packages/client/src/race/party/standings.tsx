import { ranked } from '@mazemates/model/match/table'
import type { Standing } from '@mazemates/model/rounds/round-kind'
import type { Match } from '@mazemates/protocol/match/state'
import type { Round } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { useRaceTime } from '../use-race-time.ts'
import { stopwatch } from '../wording.ts'
import { LOOKS } from './looks.ts'
import { type Row, Rows } from './rows.tsx'
import { viewOf } from './view.ts'

const REFRESH_MS = 250
/** A watcher's list is sorted only this often, or a close race would keep every row sliding. */
const RESORT_MS = 1000

export function Standings({ round, most }: { round: Round; most: number }): JSX.Element {
  const { room } = useSession()
  const elapsed = useRaceTime(round.startsAt, REFRESH_MS)
  const look = LOOKS[round.kind]
  const view = viewOf(room, round)
  // A rank by distance, or even a place in the list, would tell a racer whether they are going the right way.
  const hidesDistance = view.runner !== null || look.hidesWay || round.fog
  const isRanked = ({ time, score }: Standing): boolean =>
    view.time > 0 && (time !== null || score !== undefined || !hidesDistance)
  const sortedAt = view.runner === null ? Math.floor(elapsed / RESORT_MS) : elapsed
  const standings = useMemo(() => room.race.standings(), [sortedAt, round.finishes])
  const marksOf = ({ seat }: Standing): number => look.marksOf?.(view, seat) ?? 0
  const level = standings
    .filter((standing) => !isRanked(standing))
    .sort((a, b) => marksOf(b) - marksOf(a) || a.seat - b.seat)
  const rows = [...standings.filter(isRanked), ...level].flatMap((standing): Row[] => {
    const seat = findSeat(room.state, standing.seat)
    const tally = standing.time === null ? look.tally?.(view, standing) : stopwatch(standing.time)
    return seat ? [{ ...seat, rank: isRanked(standing) ? standing.rank : null, tally }] : []
  })
  return <Rows label="Standings" rows={rows} most={most} />
}

/** The match's table, while a round waits to start. */
export function PointsSoFar({ match, most }: { match: Match; most: number }): JSX.Element {
  const { room } = useSession()
  const rows = ranked(match.table).flatMap(({ seat: id, rank, points }): Row[] => {
    const seat = findSeat(room.state, id)
    return seat ? [{ ...seat, rank, tally: points }] : []
  })
  return <Rows label="Points so far" rows={rows} most={most} />
}
