import type { Round, Standing } from './state.ts'

const POINTS_BY_RANK = [10, 8, 6, 5, 4, 3, 2]

type Progress = Omit<Standing, 'rank'>

function compare(a: Progress, b: Progress): number {
  const last = Number.MAX_SAFE_INTEGER
  return (a.time ?? last) - (b.time ?? last) || (a.left ?? last) - (b.left ?? last)
}

/** Finishers by time, then the others by distance left. */
export function rankRacers(
  racers: readonly number[],
  finishes: Round['finishes'],
  distanceLeft: (seat: number) => number | null,
): Standing[] {
  const times = new Map(finishes.map(({ seat, time }) => [seat, time]))
  const ordered = racers
    .map((seat): Progress => ({ seat, time: times.get(seat) ?? null, left: times.has(seat) ? 0 : distanceLeft(seat) }))
    .sort(compare)
  let rank = 1
  return ordered.map((racer, place) => {
    if (place > 0 && compare(ordered[place - 1], racer) !== 0) rank = place + 1
    return { ...racer, rank }
  })
}

/** Every finisher gets at least one point. */
export function pointsFor({ rank, time }: Standing): number {
  return time === null ? 0 : (POINTS_BY_RANK[rank - 1] ?? 1)
}
