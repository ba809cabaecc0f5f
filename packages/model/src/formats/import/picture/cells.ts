import { CLOSED, Maze, OPEN } from '../../../maze.ts'
import { type Drawing, INKED } from './drawing.ts'
import { lengthOf, type Span } from './frame.ts'
import { type Band, isPixelByPixel, type Lattice, withoutThinBands } from './lattice.ts'

/** A drawing, read through a lattice. */
export interface Cells {
  readonly lattice: Lattice
  readonly maze: Maze
  /** Blocks touch, tiles have gaps or grid lines between them, and lines are thin walls between squares. */
  readonly style: 'blocks' | 'tiles' | 'lines' | 'thin-passages'
  /** The cells that are neither clearly wall nor clearly floor. */
  readonly unclear: readonly number[]
  /** The floor cells with something in a wall's colour on them, such as a letter. */
  readonly lettered: readonly number[]
  /** Whether a side had no wall at all, and was given one. */
  readonly hasCutSide?: boolean
}

/** A cell is unclear if the share of wall in it is this near to a half. */
const UNCLEAR = 0.15

/** The pixels to judge a band by: clear of its blurred edges, or all of them if it is too thin for that. */
export function coreOf(band: Band): Span {
  const { from, to } = band
  if (band.isThin && lengthOf(band) < 4) {
    return { from: Math.floor(from + 0.2), to: Math.max(Math.floor(from + 0.2) + 1, Math.ceil(to - 0.2)) }
  }
  const inset = Math.max(1, 0.18 * lengthOf(band))
  const middle = Math.floor((from + to) / 2)
  return { from: Math.min(middle, Math.round(from + inset)), to: Math.max(middle + 1, Math.round(to - inset)) }
}

export function isRagged({ lattice }: Cells): boolean {
  return lattice.columns.isRagged || lattice.rows.isRagged
}

/** Whether the lattice accounts for the picture, but for a few cells such as those under an arrow. */
export function explains({ maze, unclear, lettered }: Cells): boolean {
  const walls = maze.count('CLOSED')
  const cells = maze.cells.length
  return (
    walls > 0 &&
    walls < cells &&
    unclear.length <= 2 + 0.015 * Math.min(cells, 2 * walls) &&
    lettered.length <= 2 + walls / 2
  )
}

export function readCells(drawing: Drawing, lattice: Lattice): Cells {
  if (isPixelByPixel(lattice)) return samplePixels(drawing, lattice)
  const cells = sample(drawing, lattice)
  if (!lattice.columns.thin) return cells
  const { maze } = cells
  const isWall = (cell: number): boolean => maze.cells[cell] === CLOSED
  let [squares, wallSquares, slots, wallSlots] = [0, 0, 0, 0]
  for (let y = 1; y < maze.height; y += 2) {
    for (let x = 1; x < maze.width; x += 2) {
      const square = y * maze.width + x
      squares++
      if (isWall(square)) wallSquares++
      for (const step of isWall(square) ? [] : [x > 1 ? 1 : 0, y > 1 ? maze.width : 0]) {
        if (step === 0 || isWall(square - 2 * step)) continue
        slots++
        if (isWall(square - step)) wallSlots++
      }
    }
  }
  // Thin bands that are alike wherever they part two floor squares say nothing: they are grid lines or gaps.
  if (slots > 0 && (wallSlots > 0.8 * slots || (wallSquares > 0 && wallSlots < 0.03 * slots))) {
    const { columns, rows } = lattice
    const tiles = { columns: withoutThinBands(columns), rows: withoutThinBands(rows), hasThinInk: false }
    return { ...sample(drawing, tiles), style: 'tiles' }
  }
  if (!lattice.hasThinInk || wallSquares === squares) return { ...cells, style: 'thin-passages' }
  return { ...cells, ...withPostsAndSides(maze), style: 'lines' }
}

/** Line drawings leave out a post that no wall meets, and lose an outer wall that falls just off the picture. */
function withPostsAndSides({ width, height, cells }: Maze): Pick<Cells, 'maze' | 'hasCutSide'> {
  const closed = cells.slice()
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) closed[y * width + x] = CLOSED
  }
  const sides = [
    [0, 1, width],
    [(height - 1) * width, 1, width],
    [0, width, height],
    [width - 1, width, height],
  ]
  const cutOff = sides
    .map(([corner, step, length]) => Array.from({ length: length >> 1 }, (_, slot) => corner + (2 * slot + 1) * step))
    .filter((slots) => slots.length > 1 && slots.every((slot) => closed[slot] === OPEN))
  for (const slot of cutOff.flat()) closed[slot] = CLOSED
  return { maze: new Maze(width, height, closed), hasCutSide: cutOff.length > 0 }
}

/** The quick way for the biggest mazes, which have a pixel a cell. */
function samplePixels({ width, bins, ink }: Drawing, lattice: Lattice): Cells {
  const [columns, rows] = [lattice.columns.bands, lattice.rows.bands]
  const cells = new Uint8Array(columns.length * rows.length)
  const unclear: number[] = []
  for (let y = 0, cell = 0; y < rows.length; y++) {
    const rowStart = Math.round(rows[y].from * width + columns[0].from)
    for (let x = 0; x < columns.length; x++, cell++) {
      const share = ink[bins[rowStart + x]]
      cells[cell] = share > 0.5 ? CLOSED : OPEN
      if (Math.abs(share - 0.5) < UNCLEAR) unclear.push(cell)
    }
  }
  return { lattice, maze: new Maze(columns.length, rows.length, cells), style: 'blocks', unclear, lettered: [] }
}

function sample(drawing: Drawing, lattice: Lattice): Cells {
  const [columns, rows] = [lattice.columns.bands, lattice.rows.bands]
  const cores = columns.map(coreOf)
  const cells = new Uint8Array(columns.length * rows.length)
  const unclear: number[] = []
  const lettered: number[] = []
  for (const [y, row] of rows.entries()) {
    const down = coreOf(row)
    for (let x = 0, cell = y * columns.length; x < columns.length; x++, cell++) {
      if (columns[x].isThin === row.isThin) {
        const ink = meanInk(drawing, cores[x], down)
        cells[cell] = ink > 0.5 ? CLOSED : OPEN
        if (row.isThin) continue
        if (Math.abs(ink - 0.5) < UNCLEAR) unclear.push(cell)
        else if (ink < 0.5 && ink > 0.04 && hasInk(drawing, cores[x], down)) lettered.push(cell)
      } else {
        const { ink, isBroken } = inkAlong(drawing, cores[x], down, row.isThin, lattice.hasThinInk)
        cells[cell] = ink > INKED ? CLOSED : OPEN
        if (isBroken || Math.abs(ink - 0.38) < 0.07) unclear.push(cell)
      }
    }
  }
  return { lattice, maze: new Maze(columns.length, rows.length, cells), style: 'blocks', unclear, lettered }
}

function meanInk({ width, bins, ink }: Drawing, across: Span, down: Span): number {
  let sum = 0
  for (let y = down.from; y < down.to; y++) {
    for (let x = across.from; x < across.to; x++) sum += ink[bins[y * width + x]]
  }
  return sum / (lengthOf(across) * lengthOf(down))
}

/** Whether any pixel is wall, as against all of them being tinged by noise. */
function hasInk({ width, bins, ink }: Drawing, across: Span, down: Span): boolean {
  for (let y = down.from; y < down.to; y++) {
    if (bins.subarray(y * width + across.from, y * width + across.to).some((bin) => ink[bin] > 0.6)) return true
  }
  return false
}

/** Follows a thin cell from end to end. A hairline may be in any pixel across it, so the strongest one counts. */
function inkAlong(
  { width, bins, ink }: Drawing,
  across: Span,
  down: Span,
  isLevel: boolean,
  hasThinInk: boolean,
): { ink: number; isBroken: boolean } {
  const [length, breadth] = isLevel ? [across, down] : [down, across]
  const strongerOf = hasThinInk ? Math.max : Math.min
  let [sum, least, most] = [0, 1, 0]
  for (let along = length.from; along < length.to; along++) {
    let strongest = hasThinInk ? 0 : 1
    for (let over = breadth.from; over < breadth.to; over++) {
      strongest = strongerOf(strongest, ink[bins[isLevel ? over * width + along : along * width + over]])
    }
    sum += strongest
    least = Math.min(least, strongest)
    most = Math.max(most, strongest)
  }
  return { ink: sum / lengthOf(length), isBroken: least < 0.15 && most > 0.75 }
}
