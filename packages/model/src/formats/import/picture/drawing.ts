import type { Color } from '../../tints.ts'
import { mixOf, nearestTo } from './colors.ts'
import type { Palette, Swatch } from './palette.ts'
import { BINS, type Picture } from './picture.ts'

/** A picture, with each colour judged as wall or not. */
export interface Drawing extends Picture {
  readonly palette: Palette
  readonly wallColors: readonly Swatch[]
  /** By bin, how much of such a pixel a wall covers, from 0 to 1. */
  readonly ink: Float32Array
}

/** A pixel with this much ink is wall. It is under a half, since a hairline may be spread over two pixels. */
export const INKED = 0.42

/** Takes each pixel as a mix of a wall's colour and whichever other colour explains it best. */
export function toDrawing(picture: Picture, palette: Palette, walls: readonly Swatch[]): Drawing {
  const floors = palette.swatches.filter((swatch) => !swatch.isBlend && !walls.includes(swatch))
  const ink = new Float32Array(BINS)
  if (walls.length > 0)
    for (const [bin, color] of picture.colors) ink[bin] = inkOf(color, nearestTo(color, walls), floors)
  return { ...picture, palette, wallColors: walls, ink }
}

function inkOf(color: Color, wall: Swatch, floors: readonly Swatch[]): number {
  let best = { share: 1, error: Number.POSITIVE_INFINITY }
  for (const floor of floors) {
    // The blurred edge of a trail is a mix of two floors.
    const mixes = [
      mixOf(color, floor.color, wall.color),
      { share: 0, error: mixOf(color, floors[0].color, floor.color).error },
    ]
    // Of two mixes that fit about as well, the one with less wall keeps a grey floor a floor.
    for (const mix of mixes) if (mix.error + 10 * mix.share < best.error + 10 * best.share) best = mix
  }
  return best.share
}

/** The drawing with its half-tones faded, if its walls are thick and it has any. */
export function withoutFaintInk(drawing: Drawing): Drawing | null {
  const { palette, wallColors, ink } = drawing
  const hasHalfTones = palette.swatches.some(({ isBlend }) => isBlend)
  return wallColors[0]?.isThick && hasHalfTones ? { ...drawing, ink: ink.map((share) => share ** 2) } : null
}
