import type { Racer, RoundState, Standing } from './round-kind.ts'

const POINTS_BY_RANK = [10, 8, 6, 5, 4, 3, 2]
/** Nobody wants to wait the whole grace time for bots alone. */
const BOTS_GRACE_MS = 3000

type Unranked = Omit<Standing, 'rank'>
type Remaining = Pick<Standing, 'left' | 'costLeft'>

/** How far a racer is from the goal: by cost on terrain, and otherwise by steps. Null where fog hides it. */
export function toGo({ left, costLeft }: Remaining): number | null {
  return costLeft ?? left
}

function compareFinishes(a: Unranked, b: Unranked): number {
  const last = Number.MAX_SAFE_INTEGER
  return (a.time ?? last) - (b.time ?? last) || (toGo(a) ?? last) - (toGo(b) ?? last)
}

function rankBy(racers: Unranked[], compare: (a: Unranked, b: Unranked) => number): Standing[] {
  let rank = 1
  return racers.sort(compare).map((racer, place) => {
    if (place > 0 && compare(racers[place - 1], racer) !== 0) rank = place + 1
    return { ...racer, rank }
  })
}

/** Ranks finishers by their time, and then the others by how far they have to go. */
export function rankByFinish({ racers, finishes }: RoundState, remaining: (seat: number) => Remaining): Standing[] {
  const times = new Map(finishes.map(({ seat, time }) => [seat, time]))
  const unranked = racers.map(
    (seat): Unranked => ({
      seat,
      time: times.get(seat) ?? null,
      ...remaining(seat),
      ...(times.has(seat) && { left: 0 }),
    }),
  )
  return rankBy(unranked, compareFinishes)
}

export function rankByScore({ racers }: RoundState, scoreOf: (seat: number) => number): Standing[] {
  const unranked = racers.map((seat): Unranked => ({ seat, time: null, left: null, score: scoreOf(seat) }))
  return rankBy(unranked, (a, b) => (b.score ?? 0) - (a.score ?? 0))
}

/** By seat, the share of these others that each beat. A tie counts as half, and so does having no rival. */
export function sharesBeaten(standings: readonly Pick<Standing, 'seat' | 'rank'>[]): Map<number, number> {
  const shareOf = (rank: number): number => {
    const beaten = standings.filter((other) => other.rank > rank).length
    const tied = standings.filter((other) => other.rank === rank).length - 1
    return standings.length > 1 ? (beaten + tied / 2) / (standings.length - 1) : 0.5
  }
  return new Map(standings.map(({ seat, rank }) => [seat, shareOf(rank)]))
}

/** What a single round adds to a seat's points. Every finisher, and everyone who scored, gets at least one. */
export function pointsFor({ rank, time, score }: Standing): number {
  return time === null && !score ? 0 : (POINTS_BY_RANK[rank - 1] ?? 1)
}

export function msLeftAfterFinish(finisher: Racer, stillRacing: readonly Racer[], graceMs: number): number {
  // A bot's finish does not hurry people who are still finding their way.
  if (finisher.isBot) return Number.POSITIVE_INFINITY
  return stillRacing.every(({ isBot }) => isBot) ? BOTS_GRACE_MS : graceMs
}
