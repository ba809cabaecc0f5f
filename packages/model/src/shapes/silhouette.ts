import { packCells, unpackCells } from '../bits.ts'
import type { Size } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Template } from './template.ts'

/** With these a silhouette is at most 8 kB, however big its picture was. */
export const MOST_PIXELS = 65_536
export const LONGEST_SIDE = 1024
export const MOST_CHARACTERS = 30
/** The height of a capital letter, in pixels. */
export const LETTER_HEIGHTS = { least: 16, most: 64 } as const

/** A word or a picture in black and white. It travels in their place, so that nobody else needs the font or the file. */
export interface Silhouette extends Size {
  /** A bit a pixel, row by row and lowest bit first. It is 1 inside the shape. A browser receives an ArrayBuffer. */
  readonly bits: Uint8Array
  readonly word?: {
    readonly text: string
    /** The height of a capital letter, in pixels. */
    readonly letterHeight: number
    /** The outer corners of the first letter and of the last, in pixels. */
    readonly start: Position
    readonly goal: Position
  }
}

/** What comes of trying to make a silhouette. */
export type Drawn = { readonly ok: true; readonly shape: Silhouette } | { readonly ok: false; readonly message: string }

/** `inked` has a byte a pixel. */
export function silhouetteOf({ width, height }: Size, inked: Uint8Array): Silhouette {
  return { width, height, bits: packCells(inked) }
}

export function fitsLimits({ width, height }: Size): boolean {
  return Math.max(width, height) <= LONGEST_SIDE && width * height <= MOST_PIXELS
}

/** The reason why this is no silhouette, or null. */
export function whyNotSilhouette(silhouette: Silhouette): string | null {
  const { width, height, bits } = silhouette
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || !fitsLimits(silhouette)) {
    return `A silhouette has 1 to 1,024 pixels a side and at most 65,536 in all, not ${width}x${height}.`
  }
  if (bits?.byteLength !== Math.ceil((width * height) / 8)) return "The silhouette's bits do not fit its size."
  return inkedOf(silhouette).includes(1) ? null : 'The silhouette is empty.'
}

function inkedOf({ width, height, bits }: Silhouette): Uint8Array {
  return unpackCells(new Uint8Array(bits), new Uint8Array(width * height))
}

export function templateOf(silhouette: Silhouette): Template {
  const { width, height } = silhouette
  const inked = inkedOf(silhouette)
  return { width, height, ink: (x, y) => inked[Math.floor(y) * width + Math.floor(x)] === 1 }
}

/** About how many pixels its strokes are across: twice the area, over the length of the outline. */
export function thicknessOf(silhouette: Silhouette): number {
  const { width } = silhouette
  const inked = inkedOf(silhouette)
  let area = 0
  let joins = 0
  for (let pixel = 0; pixel < inked.length; pixel++) {
    if (!inked[pixel]) continue
    area++
    if (pixel % width > 0) joins += inked[pixel - 1]
    if (pixel >= width) joins += inked[pixel - width]
  }
  return (2 * area) / (4 * area - 2 * joins)
}
