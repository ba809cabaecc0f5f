import { TERRAIN_COLORS } from '../terrain.ts'

export type Color = readonly [red: number, green: number, blue: number]

/** The red, green and blue of `#rrggbb`. */
export function channelsOf(color: string): Color {
  const channel = (at: number): number => Number.parseInt(color.slice(at, at + 2), 16)
  return [channel(1), channel(3), channel(5)]
}

/**
 * By cost, the terrain's colours half faded to white. A pencil shows on these, and a reader of pictures that knows
 * nothing of terrain takes them all for floor.
 */
export const TINTS: ReadonlyMap<number, Color> = new Map(
  Object.entries(TERRAIN_COLORS).map(([cost, hex]) => {
    const [red, green, blue] = channelsOf(hex).map((channel) => Math.round((channel + 255) / 2))
    return [Number(cost), [red, green, blue]]
  }),
)
