import type { RoundState, Standing } from './round-kind.ts'

type Unranked = Omit<Standing, 'rank'>
type Remaining = Pick<Standing, 'left' | 'costLeft'>

/** How far a racer is from the goal: by cost on terrain, and otherwise by steps. Null where fog hides it. */
export function toGo({ left, costLeft }: Remaining): number | null {
  return costLeft ?? left
}

function compare(a: Unranked, b: Unranked): number {
  const last = Number.MAX_SAFE_INTEGER
  return (a.time ?? last) - (b.time ?? last) || (toGo(a) ?? last) - (toGo(b) ?? last)
}

/** Ranks finishers by their time, and then the others by how far they have to go. */
export function rankByFinish({ racers, finishes }: RoundState, remaining: (seat: number) => Remaining): Standing[] {
  const times = new Map(finishes.map(({ seat, time }) => [seat, time]))
  const ordered = racers
    .map(
      (seat): Unranked => ({
        seat,
        time: times.get(seat) ?? null,
        ...remaining(seat),
        ...(times.has(seat) && { left: 0 }),
      }),
    )
    .sort(compare)
  let rank = 1
  return ordered.map((racer, place) => {
    if (place > 0 && compare(ordered[place - 1], racer) !== 0) rank = place + 1
    return { ...racer, rank }
  })
}
