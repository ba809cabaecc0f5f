import type { RoundState, Standing } from './round-kind.ts'

type Unranked = Omit<Standing, 'rank'>

function compare(a: Unranked, b: Unranked): number {
  const last = Number.MAX_SAFE_INTEGER
  return (a.time ?? last) - (b.time ?? last) || (a.left ?? last) - (b.left ?? last)
}

/** Ranks finishers by their time, and then the others by the steps that they have left. */
export function rankByFinish({ racers, finishes }: RoundState, stepsLeft: (seat: number) => number | null): Standing[] {
  const times = new Map(finishes.map(({ seat, time }) => [seat, time]))
  const ordered = racers
    .map((seat): Unranked => ({ seat, time: times.get(seat) ?? null, left: times.has(seat) ? 0 : stepsLeft(seat) }))
    .sort(compare)
  let rank = 1
  return ordered.map((racer, place) => {
    if (place > 0 && compare(ordered[place - 1], racer) !== 0) rank = place + 1
    return { ...racer, rank }
  })
}
