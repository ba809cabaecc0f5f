import type { Role } from '../legend.ts'

export type Roles = ReadonlyMap<string, Role>

export function rolesOf(symbols: Partial<Record<Role, string>>): Roles {
  const entries = Object.entries(symbols) as [Role, string][]
  return new Map(entries.flatMap(([role, list]) => [...list].map((symbol) => [symbol, role] as const)))
}

/** The symbols that mark an end, unless the maze is drawn with them. */
export const END_MARKS = rolesOf({ start: 'SAPsap🐭🐁', goal: 'GEBFgebf🧀🏁' })
export const END_DIGITS = rolesOf({ start: '2', goal: '3' })
export const COST_DIGITS = rolesOf({ floor: '23456789' })
export const PACMAN = rolesOf({ wall: '%', start: 'Pp', goal: '.', floor: ' oOGg1234' })

/** Walls that need no remark, beside dots or spaces. */
export const PLAIN_WALLS = new Set('#%█@X*')
export const LIKELY_WALLS = new Set([...PLAIN_WALLS, ...'xWw▓▒■⬛🧱'])
