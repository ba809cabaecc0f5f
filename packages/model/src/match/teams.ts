import { ranked, type Score } from './table.ts'

/** No teams, or how many. */
export const TEAM_COUNTS = [0, 2, 3, 4] as const
export type TeamCount = (typeof TEAM_COUNTS)[number]

export interface Member {
  readonly seat: number
  /** From 0. */
  readonly team: number
}

export interface TeamStanding {
  readonly team: number
  /** The mean of its members' points, rounded. */
  readonly points: number
  readonly rank: number
  /** Best first. */
  readonly seats: readonly number[]
}

/** A team for each of these seats. Those who have one keep it, and each of the others joins the smallest. */
export function dealTeams(count: TeamCount, seats: readonly number[], known: readonly Member[]): Member[] {
  if (count === 0) return []
  const members = known.filter(({ seat, team }) => seats.includes(seat) && team < count)
  const sizes = Array.from({ length: count }, (_, team) => members.filter((member) => member.team === team).length)
  for (const seat of seats) {
    if (members.some((member) => member.seat === seat)) continue
    const team = sizes.indexOf(Math.min(...sizes))
    sizes[team]++
    members.push({ seat, team })
  }
  return members
}

export function membersOf(table: readonly Score[]): Member[] {
  return table.flatMap(({ seat, team }) => (team === undefined ? [] : [{ seat, team }]))
}

/** Best first. A team without members is left out. */
export function teamStandings(table: readonly Score[]): TeamStanding[] {
  const teams = [...new Set(membersOf(table).map(({ team }) => team))].sort()
  return ranked(
    teams.map((team) => {
      const scores = ranked(table.filter((score) => score.team === team))
      const total = scores.reduce((sum, { points }) => sum + points, 0)
      return { team, points: Math.round(total / scores.length), seats: scores.map(({ seat }) => seat) }
    }),
  )
}
