import type { Size } from '../../../maze.ts'
import { type Drawing, INKED } from './drawing.ts'

/** A stretch of pixels along one axis. `to` lies just outside it. */
export interface Span {
  readonly from: number
  readonly to: number
}

/** The part of a picture that holds the maze. */
export interface Frame {
  readonly across: Span
  readonly down: Span
}

export function lengthOf({ from, to }: Span): number {
  return to - from
}

export function wholeOf({ width, height }: Size): Frame {
  return { across: { from: 0, to: width }, down: { from: 0, to: height } }
}

export interface Frames {
  /** Round everything that has a wall's colour. */
  readonly inked: Frame
  /** Round the outer wall, if there is one. A margin, a caption and arrows are outside it. */
  readonly walled: Frame | null
}

/** A line of pixels may be an outer wall if it has this share of the fullest line's ink. */
const WALLED = 0.55

export function findFrames({ width, height, bins, ink }: Drawing): Frames {
  const columns = new Uint32Array(width)
  const rows = new Uint32Array(height)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const inked = Number(ink[bins[y * width + x]] > INKED)
      columns[x] += inked
      rows[y] += inked
    }
  }
  const inked = { across: spanAbove(columns, 0), down: spanAbove(rows, 0) }
  const [across, down] = [columns, rows].map((counts) => spanAbove(counts, WALLED * mostOf(counts)))
  const sides = [
    ...outerWalls(columns, across, lengthOf(down), thicknessOfEnds(rows, down)),
    ...outerWalls(rows, down, lengthOf(across), thicknessOfEnds(columns, across)),
  ]
  const isWalled = Math.min(...sides) >= 0.55 && sides.reduce((sum, share) => sum + share) / 4 >= 0.72
  return { inked, walled: isWalled ? { across, down } : null }
}

export function mostOf(counts: Uint32Array): number {
  return counts.reduce((a, b) => Math.max(a, b), 0)
}

function spanAbove(counts: Uint32Array, least: number): Span {
  let [from, to] = [0, counts.length]
  while (from < to && counts[from] <= least) from++
  while (from < to && counts[to - 1] <= least) to--
  return { from, to }
}

/** The pixels across the walls at both ends of the span, together. */
function thicknessOfEnds(counts: Uint32Array, { from, to }: Span): number {
  const least = WALLED * mostOf(counts)
  const isOpen = [...counts.subarray(from, to)].map((count) => count <= least)
  return isOpen.includes(true) ? isOpen.indexOf(true) + isOpen.reverse().indexOf(true) : 0
}

/**
 * The share of wall in the span's first and last lines of pixels. It is 0 if no floor is between, or more is joined on than
 * the `overhang` of the other two sides, which may run on past the corners.
 */
function outerWalls(counts: Uint32Array, { from, to }: Span, length: number, overhang: number): number[] {
  const fullest = mostOf(counts)
  const hasFloor = counts.subarray(from, to).some((count) => count < 0.95 * fullest)
  const shareAt = (at: number, outwards: number): number => {
    const outside = Math.min(...[1, 2, 3].map((step) => counts[at + step * outwards] ?? 0))
    const isClear = outside <= Math.max(0.08 * length, Math.min(overhang + 2, length / 3))
    return hasFloor && isClear ? Math.max(counts[at], counts[at - outwards] ?? 0) / length : 0
  }
  return [shareAt(from, -1), shareAt(to - 1, 1)]
}
