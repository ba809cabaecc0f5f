import type { Paint } from './scene.ts'

/** Unknown, remembered, in sight. */
export const FOG_PALETTE: readonly Paint[] = ['fog', 'remembered', null]

/** Nothing for 0, then yellow to deep red. */
export const HEAT_PALETTE = ramp((share) => `hsl(${50 - 58 * share}, 92%, ${76 - 34 * share}%)`)

/** Nothing for 0, then pale green to violet. */
export const DISTANCE_PALETTE = ramp((share) => `hsl(${130 + 150 * share}, 64%, ${84 - 26 * share}%)`)

/** Each ramp darkens as it goes, so it can be read without telling hues apart. */
function ramp(colorAt: (share: number) => string): readonly Paint[] {
  return Array.from({ length: 256 }, (_, value) => (value === 0 ? null : colorAt((value - 1) / 254)))
}
