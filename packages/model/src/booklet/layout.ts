import type { Size } from '../maze.ts'
import type { Box } from '../paper/figure.ts'
import type { Position } from '../position.ts'
import { PAPERS, type Paper, type PerPage } from './order.ts'

// Every length here is in millimetres.

export const PAPER_SIZES: Record<Paper, Size> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
}

export const MARGIN = 12
const FOOTER = 6
const GUTTER = 8
/** Between a maze and its label or QR code. A QR code needs four blank modules round it. */
const CLEARANCE = 3
/** From the middle of one wall to the middle of the next. */
const NARROWEST_CORRIDOR = 4
const LABEL = { width: 36, height: 15 }

interface Arrangement {
  readonly columns: number
  readonly rows: number
}

/** `codeSide` is the room that is kept for the QR code of the largest maze. */
const ARRANGEMENTS: Record<PerPage, Arrangement & { readonly codeSide: number; readonly answers: Arrangement }> = {
  1: { columns: 1, rows: 1, codeSide: 45, answers: { columns: 2, rows: 3 } },
  2: { columns: 1, rows: 2, codeSide: 42, answers: { columns: 2, rows: 3 } },
  4: { columns: 2, rows: 2, codeSide: 29, answers: { columns: 3, rows: 4 } },
}

/** The places on a page of mazes, in reading order. */
export function mazeSlots(paper: Paper, perPage: PerPage): Box[] {
  return slotsOn(paper, ARRANGEMENTS[perPage], 0)
}

/** The places on a page of answers, under its heading. */
export function answerSlots(paper: Paper, perPage: PerPage): Box[] {
  return slotsOn(paper, ARRANGEMENTS[perPage].answers, 12)
}

function slotsOn(paper: Paper, { columns, rows }: Arrangement, heading: number): Box[] {
  const page = PAPER_SIZES[paper]
  const width = (page.width - 2 * MARGIN + GUTTER) / columns - GUTTER
  const height = (page.height - 2 * MARGIN - heading - FOOTER + GUTTER) / rows - GUTTER
  return Array.from({ length: columns * rows }, (_, place) => ({
    x: MARGIN + (place % columns) * (width + GUTTER),
    y: MARGIN + heading + Math.floor(place / columns) * (height + GUTTER),
    width,
    height,
  }))
}

/** The label and the QR code keep together, in the top left: beside the maze in a wide slot, or else above it. */
export function divideSlot(slot: Box, codeSide: number): { maze: Box; code: Box; label: Position } {
  const code = { ...slot, width: codeSide, height: codeSide }
  if (slot.width > slot.height) {
    const taken = Math.max(codeSide, LABEL.width) + CLEARANCE
    return {
      maze: { ...slot, x: slot.x + taken, width: slot.width - taken },
      code: { ...code, y: slot.y + LABEL.height + 2 * CLEARANCE },
      label: slot,
    }
  }
  const taken = Math.max(codeSide, LABEL.height) + CLEARANCE
  return {
    maze: { ...slot, y: slot.y + taken, height: slot.height - taken },
    code,
    label: { x: slot.x + (codeSide > 0 ? codeSide + CLEARANCE + 1 : 0), y: slot.y },
  }
}

/** In cells, the largest maze that leaves room for a pencil. It is the same on both papers, and with no QR code. */
export function largestMaze(perPage: PerPage): Size {
  const spaces = PAPERS.map((paper) => divideSlot(mazeSlots(paper, perPage)[0], ARRANGEMENTS[perPage].codeSide).maze)
  // A corridor is two cells wide, and the outer walls and the arrows take five more.
  const cells = (side: keyof Size): number =>
    Math.floor((2 * Math.min(...spaces.map((space) => space[side]))) / NARROWEST_CORRIDOR) - 5
  return { width: cells('width'), height: cells('height') }
}
