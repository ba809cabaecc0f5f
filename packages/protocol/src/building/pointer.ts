import type { Position } from '@mazemates/model/position'
import type { Rectangle } from '@mazemates/model/rectangle'
import type { Brush } from './stroke.ts'

export function cellsIn({ x, y, width, height }: Rectangle): Position[] {
  return Array.from({ length: width * height }, (_, n) => ({ x: x + (n % width), y: y + Math.floor(n / width) }))
}

export const AREA_TOOLS = ['fill', 'recarve', 'terrain'] as const
export type AreaTool = (typeof AREA_TOOLS)[number]

/** The most cells that one pointer message adds to a preview. */
export const PREVIEW_CELLS_PER_MESSAGE = 500

/** A change to someone's pointer, never saved. Places are in cells, with fractions. A field that is left out stays. */
export interface PointerMessage {
  readonly at?: Position | null
  /** The part of the maze that they see, for those who follow them. */
  readonly view?: Rectangle | null
  /** The seat whose view they are following. */
  readonly follows?: number | null
  /** The stroke that they are drawing: its first `keep` cells as before, and then `add`. Cells are indices. */
  readonly stroke?: (Brush & { readonly keep: number; readonly add: readonly number[] }) | null
  /** The rectangle that they are dragging out. */
  readonly area?: Rectangle | null
}

export type SeatPointer = readonly [seat: number, message: PointerMessage]
