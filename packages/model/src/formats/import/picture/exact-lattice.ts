import { greatestCommonDivisor } from '../divisor.ts'
import { isVivid } from './colors.ts'
import { type Drawing, INKED } from './drawing.ts'
import { type Frame, lengthOf, type Span } from './frame.ts'
import { type Axis, evenBands, type Lattice } from './lattice.ts'
import { BINS } from './picture.ts'

/** Fewer stripes than this along a side show no pattern. */
const ENOUGH_STRIPES = 5
const WALL_BIT = 128
const ALL_BITS = 255

export interface ExactLattice extends Lattice {
  /** Whether some wall or passage is one cell wide, which bears the size out. */
  readonly isBorneOut: boolean
  /** Whether walls change at nearly every pixel, so that no coarser lattice can fit. */
  readonly isFinest: boolean
}

/**
 * The largest cells that every change in a sharp picture keeps to, down to one pixel each. It needs no pattern, so it
 * also reads a tiny maze or an open map.
 */
export function exactLattice(drawing: Drawing, frame: Frame): ExactLattice | null {
  const changes = findChanges(drawing, frame, shadesOf(drawing))
  const [across, down] = changes.map((side) => stripesOf(side, ALL_BITS))
  const all = [...across, ...down]
  if (all.length === 2 && !all.includes(1)) return null
  const hasPattern = Math.min(across.length, down.length) >= ENOUGH_STRIPES
  let [wide, high] = (hasPattern ? [across, down] : [all, all]).map((side) => side.reduce(greatestCommonDivisor))
  if (wide * high === 1 && !all.includes(1)) wide = high = hasPattern ? resizedCellOf(all) : 0
  if (wide === 0 || (Math.min(wide, high) === 1 && !hasPixelCells(drawing, frame))) return null
  const ofWalls = changes.map((side) => stripesOf(side, WALL_BIT))
  // An outer wall that is thinner than the rest is no measure of a cell.
  const hasInnerPattern = ofWalls.every(({ length }) => length >= ENOUGH_STRIPES + 2)
  const telling = ofWalls.map((stripes) => (hasInnerPattern ? stripes.slice(1, -1) : stripes))
  const isBorneOut = [wide, high].some((size, side) => telling[side].some((stripe) => Math.round(stripe / size) === 1))
  const isFinest = ofWalls.every(({ length }, side) => length > 0.9 * changes[side].length)
  const [columns, rows] = [toAxis(across, frame.across, wide), toAxis(down, frame.down, high)]
  return { columns, rows, hasThinInk: false, isBorneOut, isFinest }
}

/** The mean cell of a picture that was resized without smoothing, so that its cells differ by a pixel. 0 if none fits. */
function resizedCellOf(stripes: readonly number[]): number {
  const thinnest = stripes.reduce((a, b) => Math.min(a, b))
  const singles = stripes.filter((stripe) => stripe <= thinnest * 1.5)
  const size = singles.reduce((sum, stripe) => sum + stripe) / singles.length
  const fits = (stripe: number): boolean => Math.abs(stripe - Math.round(stripe / size) * size) <= Math.max(1, size / 5)
  return stripes.every(fits) ? size : 0
}

function toAxis(stripes: readonly number[], { from }: Span, size: number): Axis {
  let edge = from
  const bands = stripes.flatMap((stripe) => {
    edge += stripe
    return evenBands({ from: edge - stripe, to: edge }, size)
  })
  return { bands, thin: 0, wide: size, isRagged: false }
}

/** For each column of pixels and each row, the bits in which it differs from the one before. */
function findChanges({ width, bins }: Drawing, { across, down }: Frame, shadeOfBin: Uint8Array): Uint8Array[] {
  const [columns, rows] = [across, down].map((span) => new Uint8Array(lengthOf(span)))
  const above = new Uint8Array(columns.length)
  for (let y = 0; y < rows.length; y++) {
    const rowStart = (down.from + y) * width + across.from
    let [left, changes] = [shadeOfBin[bins[rowStart]], 0]
    for (let x = 0; x < columns.length; x++) {
      const shade = shadeOfBin[bins[rowStart + x]]
      columns[x] |= shade ^ left
      changes |= shade ^ above[x]
      left = shade
      above[x] = shade
    }
    if (y > 0) rows[y] = changes
  }
  return [columns, rows]
}

/** The thickness of each stripe of pixels between changes in these bits. */
function stripesOf(changes: Uint8Array, bits: number): number[] {
  const stripes = [0]
  for (const change of changes) {
    if (change & bits) stripes.push(0)
    stripes[stripes.length - 1]++
  }
  return stripes
}

/** By bin, a shade: the wall's bit, or a paint's number. Dull floors are all 0, so that a grey digit is no cell. */
function shadesOf({ colors, ink, palette }: Drawing): Uint8Array {
  const shadeOfBin = new Uint8Array(BINS)
  for (const bin of colors.keys()) {
    const index = palette.indexOfBin[bin]
    const { color, isBlend } = palette.swatches[index]
    if (ink[bin] > INKED) shadeOfBin[bin] = WALL_BIT
    else if (!isBlend && isVivid(color)) shadeOfBin[bin] = 1 + index
  }
  return shadeOfBin
}

/** About this many rows of pixels are enough to judge by. */
const ROWS_TO_JUDGE = 200

/**
 * Whether each pixel is a cell: few are half wall, and passages one pixel wide are common, or else straight walls that
 * thin, or obstacles of one pixel. In a photo, a smoothed picture or a round maze, none is.
 */
function hasPixelCells({ width, bins, ink }: Drawing, { across, down }: Frame): boolean {
  const isWall = (at: number): boolean => ink[bins[at]] > INKED
  const around = [-width - 1, -width, -width + 1, 1, width - 1, width, width + 1]
  let [pixels, halfWall, edges, straightEdges, thinWalls, thinPassages, specks] = [0, 0, 0, 0, 0, 0, 0]
  // An odd step meets rows of both walls and passages.
  for (let y = down.from; y < down.to; y += Math.floor(lengthOf(down) / ROWS_TO_JUDGE) | 1) {
    for (let at = y * width + across.from + 1; at < y * width + across.to - 1; at++) {
      pixels++
      if (Math.abs(ink[bins[at]] - 0.5) < 0.2) halfWall++
      if (isWall(at) === isWall(at - 1)) continue
      edges++
      if (isWall(at - width) !== isWall(at - width - 1)) straightEdges++
      if (isWall(at) !== isWall(at + 1) && isWall(at)) thinWalls++
      else if (isWall(at) !== isWall(at + 1)) thinPassages++
      if (isWall(at) && !around.some((step) => isWall(at + step))) specks++
    }
  }
  if (halfWall > 0.02 * pixels || halfWall > 0.1 * edges) return false
  if (edges <= 200 && pixels <= 10_000) return true
  return (
    thinPassages > 0.06 * edges || specks > 0.15 * edges || (thinWalls > 0.05 * edges && straightEdges > 0.7 * edges)
  )
}
