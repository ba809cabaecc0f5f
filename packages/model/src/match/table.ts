const POINTS_FOR_PLAYING = 10
const POINTS_FOR_BEATING_ALL = 90

/** A line of a match's table. */
export interface Score {
  readonly seat: number
  readonly points: number
  /** From the latest round that was scored, or null if they were not in it. */
  readonly gained: number | null
  /** Their lowest place after any round, or 0 before their first. */
  readonly worstRank: number
  /** Only in a match of teams. From 0. */
  readonly team?: number
}

export interface MatchStanding {
  readonly seat: number
  readonly points: number
  /** From 1. Players who tie share a rank. */
  readonly rank: number
}

/** Best first. Lines that tie keep their order. */
export function ranked<Line extends { readonly points: number }>(lines: readonly Line[]): (Line & { rank: number })[] {
  const sorted = [...lines].sort((a, b) => b.points - a.points)
  return sorted.map((line) => ({ ...line, rank: sorted.findIndex(({ points }) => points === line.points) + 1 }))
}

/** `share` is the part of the field that the racer beat, from 0 to 1. */
export function pointsForRound(share: number, hasMoved: boolean, isLast: boolean): number {
  if (!hasMoved) return 0
  return Math.round(POINTS_FOR_PLAYING + POINTS_FOR_BEATING_ALL * share) * (isLast ? 2 : 1)
}

/** The table after a round that gave these points, by seat. */
export function withGains(table: readonly Score[], gains: ReadonlyMap<number, number>): Score[] {
  const added = table.map((score): Score => {
    const gained = gains.get(score.seat) ?? null
    return { ...score, gained, points: score.points + (gained ?? 0) }
  })
  return ranked(added).map(({ rank, ...score }) => ({ ...score, worstRank: Math.max(score.worstRank, rank) }))
}

/** The table as it stood before the latest round. */
export function beforeGains(table: readonly Score[]): Score[] {
  return table.map((score) => ({ ...score, points: score.points - (score.gained ?? 0) }))
}

/** Adds those of these seats who are not in the table yet, each with its lowest score. */
export function withLatecomers(table: readonly Score[], seats: readonly number[]): Score[] {
  const points = ranked(table).at(-1)?.points ?? 0
  const late = seats.filter((seat) => !table.some((score) => score.seat === seat))
  return [...table, ...late.map((seat): Score => ({ seat, points, gained: null, worstRank: 0 }))]
}
