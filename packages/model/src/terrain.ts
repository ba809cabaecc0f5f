/** What it costs to step onto plain floor, and onto the slowest terrain. */
export const FLOOR_COST = 1
export const MAX_COST = 9

export const SAND = { name: 'Sand', cost: 2 } as const
export const MUD = { name: 'Mud', cost: 4 } as const
export const WATER = { name: 'Water', cost: 8 } as const

/** The costs that have a name. Any other from 1 to 9 can be used too. */
export const TERRAINS = [{ name: 'Floor', cost: FLOOR_COST }, SAND, MUD, WATER] as const

export function nameOfCost(cost: number): string | undefined {
  return TERRAINS.find((terrain) => terrain.cost === cost)?.name
}

export function isCost(cost: unknown): cost is number {
  return Number.isInteger(cost) && (cost as number) >= FLOOR_COST && (cost as number) <= MAX_COST
}

/** A cost as the maze's `cost` layer holds it. Plain floor is no value, so that a maze without terrain has no layer. */
export function layerValueOf(cost: number): number {
  return cost === FLOOR_COST ? 0 : cost
}

/** By cost, for the board, pictures and print. Each is darker than the last, so they differ in grey too. */
export const TERRAIN_COLORS: Readonly<Record<number, string>> = {
  2: '#f3e2ad',
  3: '#e8cd92',
  4: '#d6b07c',
  5: '#c39c72',
  6: '#9c9a7e',
  7: '#7496a0',
  8: '#5589bb',
  9: '#4675b0',
}
