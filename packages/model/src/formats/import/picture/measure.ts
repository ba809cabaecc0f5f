import { type ImportRefusal, refuse, refuseIfTooBig } from '../reading.ts'
import { type Cells, explains, isRagged, readCells } from './cells.ts'
import type { Drawing } from './drawing.ts'
import { findEdges } from './edges.ts'
import { exactLattice } from './exact-lattice.ts'
import { type Frame, findFrames, lengthOf, wholeOf } from './frame.ts'
import { evenLattice, fitLattice, type Lattice } from './lattice.ts'
import { hasBareLines, wholenessOf } from './likeness.ts'

export interface Measured extends Cells {
  readonly ok: true
  /** Whether a margin round the maze was left out. */
  readonly isCropped: boolean
}

/** A picture of fewer exact cells than this is small. */
const SMALL = 1000

export const NO_LATTICE = refuse(
  'which-cell-size',
  "This picture doesn't show clearly how many pixels wide a cell is. Only mazes on an upright square grid can be read: " +
    'not round or hexagonal ones, nor photos.',
)

/** Finds the maze in a drawing and reads its cells. */
export function measure(drawing: Drawing, cellSize?: number): Measured | ImportRefusal {
  const { inked, walled } = findFrames(drawing)
  const whole = wholeOf(drawing)
  const margins = (frame: Frame): number[] => [
    frame.across.from,
    frame.down.from,
    drawing.width - frame.across.to,
    drawing.height - frame.down.to,
  ]
  const within = (frame: Frame): Measured | ImportRefusal => {
    const cells = cellSize === undefined ? findCells(drawing, frame) : cutCells(drawing, frame, cellSize)
    return 'code' in cells ? cells : { ...cells, ok: true, isCropped: margins(frame).some((margin) => margin > 1) }
  }
  const isSurrounded = walled !== null && margins(walled).every((margin) => margin > 0)
  if (cellSize !== undefined && !isSurrounded) return within(whole)
  if (!walled) {
    const all = within(whole)
    const isInset = lengthOf(inked.across) > 0 && margins(inked).some((margin) => margin > 0)
    if (!isInset || (all.ok && all.style !== 'lines' && !isRagged(all))) return all
    const inset = within(inked)
    return inset.ok ? inset : all
  }
  const inside = within(walled)
  // So small a thing is an obstacle in an open maze, and no maze in a margin.
  if (inside.ok && Math.min(inside.maze.width, inside.maze.height) < 3) return within(whole)
  const isAllInside = margins(walled).every((margin, side) => margin - margins(inked)[side] === 0)
  if (margins(walled).every((margin) => margin === 0) || (isSurrounded && isAllInside)) return inside
  if (inside.ok && inside.style === 'lines') {
    // Where the picture cuts off a side, a long inner wall can pass for the outer one. It leaves the floor in pieces.
    const all = wholenessOf(inside.maze) < 1 ? within(whole) : inside
    const isBetter =
      all.ok && all.style === 'lines' && !isRagged(all) && wholenessOf(all.maze) > wholenessOf(inside.maze)
    return isBetter && Math.abs(all.lattice.columns.wide - inside.lattice.columns.wide) < 1 ? all : inside
  }
  // What lies outside a wall of blocks is more of the maze, if it is whole cells of the same size.
  const all = within(whole)
  if (!inside.ok) return inside.code === 'which-cell-size' && all.ok && !isRagged(all) ? all : inside
  const size = inside.lattice.columns.wide
  const isMoreCells =
    all.ok &&
    Math.abs(all.lattice.columns.wide / size - 1) < 0.06 &&
    margins(walled).every((margin) => Math.abs(margin - Math.round(margin / size) * size) < Math.max(0.8, size / 7)) &&
    all.unclear.length + all.lettered.length <= inside.unclear.length + inside.lettered.length
  return isMoreCells ? all : inside
}

function cutCells(drawing: Drawing, frame: Frame, cellSize: number): Cells | ImportRefusal {
  const [width, height] = [frame.across, frame.down].map((span) => Math.round(lengthOf(span) / cellSize))
  if (!(cellSize >= 1 && width >= 1 && height >= 1)) {
    return refuse('which-cell-size', `A cell of ${cellSize} pixels doesn't fit this picture.`)
  }
  const cells = refuseIfTooBig({ width, height }) ?? readCells(drawing, evenLattice(frame, cellSize))
  if ('code' in cells || explains(cells)) return cells
  // Between thin walls, the size that a person gives is that of a square with its wall.
  const found = findCells(drawing, frame)
  if ('code' in found || found.style !== 'lines') return cells
  const { thin, wide } = found.lattice.columns
  return cellSize >= wide - 1 && cellSize <= thin + wide + 1 ? found : cells
}

function findCells(drawing: Drawing, frame: Frame): Cells | ImportRefusal {
  const exact = exactLattice(drawing, frame)
  const fitted = exact?.isFinest ? null : fitLattice(findEdges(drawing, frame))
  if (fitted && (!exact?.isBorneOut || isCoarser(fitted, exact))) {
    const cells = readWithin(drawing, fitted)
    if ('code' in cells) return cells
    if (explains(cells) && (!exact?.isBorneOut || overrules(cells, exact))) return cells
  }
  return exact ? readWithin(drawing, exact) : NO_LATTICE
}

/** Whether the cells of the exact lattice may only be the thickness of lines, or of the gaps between tiles. */
function isCoarser({ columns, rows }: Lattice, exact: Lattice): boolean {
  // A passage exactly twice as wide as a wall, both ways, is two cells.
  const isTwice = [columns, rows].every(({ thin, wide }) => Math.abs(wide - 2 * thin) < 0.5)
  return [columns, rows].every(({ thin, wide }) => (thin > 0.9 && !isTwice) || wide >= 8 * exact.columns.wide)
}

/** A few obstacles on open ground may keep to a lattice by chance, so in a small or sparse picture it must fit without a flaw. */
function overrules(cells: Cells, { columns, rows }: Lattice): boolean {
  const { style, unclear, lettered, hasCutSide } = cells
  const isFlawless = style === 'lines' && unclear.length + lettered.length === 0 && !hasCutSide && !isRagged(cells)
  const isSparse = hasCutSide === true && hasBareLines(cells)
  return isFlawless || (style !== 'thin-passages' && !isSparse && columns.bands.length * rows.bands.length >= SMALL)
}

function readWithin(drawing: Drawing, lattice: Lattice): Cells | ImportRefusal {
  const [width, height] = [lattice.columns.bands.length, lattice.rows.bands.length]
  if (width * height === 0) return NO_LATTICE
  return refuseIfTooBig({ width, height }) ?? readCells(drawing, lattice)
}
