import type { Color } from '../../tints.ts'
import { distanceBetween, mixOf, nearestTo } from './colors.ts'
import { BINS, type Picture } from './picture.ts'

/** One of a picture's main colours. */
export interface Swatch {
  readonly color: Color
  readonly pixels: number
  /** Whether most of its pixels are inside areas of it, and not on lines or edges. */
  readonly isThick: boolean
  /** Whether it only comes of smoothing or compression: it fills no area, and is a mix or a variant of others. */
  readonly isBlend: boolean
  /** Whether it is a blend that is close to a commoner colour, as the specks of a dithered one are. */
  readonly isVariant: boolean
}

export interface Palette {
  /** Commonest first. */
  readonly swatches: readonly Swatch[]
  /** By bin, the index of the nearest swatch. */
  readonly indexOfBin: Uint8Array
  /** By swatch, the index of the one that it is a variant of, or else its own. */
  readonly mainIndex: readonly number[]
}

const MAX_SWATCHES = 48
/** These three are distances between colours, whose channels go from 0 to 255. */
const SAME_COLOR = 36
const VARIANT = 90
const MIX_ERROR = 28

/** A colour that is `named` exactly is never taken for a blend. */
export function findPalette(picture: Picture, named: readonly Color[]): Palette {
  const { counts, colors } = picture
  const found: { color: Color; pixels: number; index: number }[] = []
  for (const [, color] of [...colors].sort(([a], [b]) => counts[b] - counts[a])) {
    if (found.every((other) => distanceBetween(color, other.color) > SAME_COLOR)) {
      if (found.push({ color, pixels: 0, index: 0 }) === MAX_SWATCHES) break
    }
  }
  const nearest = [...colors].map(([bin, color]) => ({ bin, swatch: nearestTo(color, found) }))
  for (const { bin, swatch } of nearest) swatch.pixels += counts[bin]
  for (const [index, swatch] of found.sort((a, b) => b.pixels - a.pixels).entries()) swatch.index = index
  const indexOfBin = new Uint8Array(BINS)
  for (const { bin, swatch } of nearest) indexOfBin[bin] = swatch.index

  // Two colours have no blend between them.
  const flat = found.length > 2 ? countFlatPixels(picture, indexOfBin) : found.map(({ pixels }) => pixels)
  const isSolid = ({ color, index, pixels }: (typeof found)[number]): boolean =>
    flat[index] * 6 > pixels || named.some((other) => distanceBetween(color, other) === 0)
  const distinct: typeof found = []
  for (const swatch of found) {
    const isVariant = distinct.some((other) => distanceBetween(swatch.color, other.color) < VARIANT)
    if (isSolid(swatch) || !isVariant) distinct.push(swatch)
  }
  const mainIndex = found.map((swatch) => nearestTo(swatch.color, distinct).index)
  const swatches = found.map((swatch) => {
    const others = distinct.filter((other) => other !== swatch)
    const isMix = others.some((a, at) => others.slice(0, at).some((b) => isMixOf(swatch, a, b)))
    const isBlend = !isSolid(swatch) && (isMix || !distinct.includes(swatch))
    return {
      color: swatch.color,
      pixels: swatch.pixels,
      isThick: flat[swatch.index] * 2 > swatch.pixels,
      isBlend,
      isVariant: !distinct.includes(swatch),
    }
  })
  return { swatches, indexOfBin, mainIndex }
}

type Counted = Pick<Swatch, 'color' | 'pixels'>

/** A JPEG blurs hue more than brightness, so the odd pixel on an edge is further off a true mix. */
export function isMixOf({ color, pixels }: Counted, a: Counted, b: Counted): boolean {
  const { share, error } = mixOf(color, a.color, b.color)
  const isRare = pixels * 20 < Math.min(a.pixels, b.pixels)
  return share > 0 && share < 1 && error < (isRare ? 2 * MIX_ERROR : MIX_ERROR)
}

/** By swatch, how many pixels have the same swatch on all four sides. */
function countFlatPixels({ width, bins }: Picture, indexOfBin: Uint8Array): Uint32Array {
  const flat = new Uint32Array(MAX_SWATCHES)
  for (let at = width; at < bins.length - width; at++) {
    const index = indexOfBin[bins[at]]
    if (index !== indexOfBin[bins[at - 1]] || index !== indexOfBin[bins[at + 1]]) continue
    if (index === indexOfBin[bins[at - width]] && index === indexOfBin[bins[at + width]]) flat[index]++
  }
  return flat
}
