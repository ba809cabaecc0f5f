import { TERRAIN_COLORS } from '../terrain.ts'

export type Color = readonly [red: number, green: number, blue: number]

/**
 * By cost, the terrain's colours half faded to white. A pencil shows on these, and a reader of pictures that knows
 * nothing of terrain takes them all for floor.
 */
export const TINTS: ReadonlyMap<number, Color> = new Map(
  Object.entries(TERRAIN_COLORS).map(([cost, hex]) => {
    const faded = (at: number): number => Math.round((Number.parseInt(hex.slice(at, at + 2), 16) + 255) / 2)
    return [Number(cost), [faded(1), faded(3), faded(5)]]
  }),
)
