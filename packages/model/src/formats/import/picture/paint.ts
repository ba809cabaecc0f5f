import { CLOSED } from '../../../maze.ts'
import { coreOf } from './cells.ts'
import { lengthOf, type Span } from './frame.ts'
import type { Palette, Swatch } from './palette.ts'
import type { Walls } from './walls.ts'

/** A colour that some cells have. */
export interface Paint {
  readonly swatch: Swatch
  readonly index: number
  readonly count: number
}

/** A dot or a trail colours a cell if it covers this share of its core. */
const LEAST_COVER = 0.08

/** By cell, the index of its swatch. A floor cell has the rarest colour on it, so a dot on a trail counts as the dot. */
export function paintCells({ drawing, lattice: { columns, rows }, maze }: Walls): Uint8Array {
  const { width, bins, wallColors } = drawing
  const { swatches, indexOfBin, mainIndex } = drawing.palette
  const isWall = swatches.map((swatch) => wallColors.includes(swatch))
  const isPaint = swatches.map((swatch, index) => !isWall[index] && !swatch.isBlend)
  const [plainWall, plainFloor] = [isWall.indexOf(true), Math.max(0, isPaint.indexOf(true))]
  const cover = new Uint32Array(swatches.length)
  const rarestPaint = (across: Span, down: Span, otherwise: number): number => {
    cover.fill(0)
    for (let y = down.from; y < down.to; y++) {
      for (let x = across.from; x < across.to; x++) cover[mainIndex[indexOfBin[bins[y * width + x]]]]++
    }
    const least = LEAST_COVER * lengthOf(across) * lengthOf(down)
    // A hairline of a trail covers little of a large square, but crosses it.
    const leastOfLine = Math.min(least, 0.7 * Math.max(lengthOf(across), lengthOf(down)))
    for (let index = cover.length - 1; index >= 0; index--) {
      if (isPaint[index] && cover[index] > (swatches[index].isThick ? least : leastOfLine)) return index
    }
    return otherwise
  }
  const cores = columns.bands.map(coreOf)
  const middles = Int32Array.from(cores, ({ from, to }) => (from + to) >> 1)
  // Cells of a pixel or two are not smoothed, so there even a blend is a colour of its own.
  const isSharp = columns.wide <= 2
  const { cells } = maze
  const paints = new Uint8Array(cells.length)
  for (const [y, down] of rows.bands.map(coreOf).entries()) {
    const middleRow = ((down.from + down.to) >> 1) * width
    const isThinRow = rows.bands[y].isThin
    for (let x = 0, cell = y * cores.length; x < cores.length; x++, cell++) {
      const middle = indexOfBin[bins[middleRow + middles[x]]]
      if (cells[cell] === CLOSED) paints[cell] = isWall[middle] ? middle : plainWall
      else if (isWall[middle] || isThinRow || columns.bands[x].isThin)
        paints[cell] = rarestPaint(cores[x], down, plainFloor)
      else paints[cell] = isSharp ? middle : rarestPaint(cores[x], down, middle)
    }
  }
  return paints
}

/** The colours that the cells have, commonest first. */
export function paintsOf(cellPaints: Uint8Array, { swatches }: Palette): Paint[] {
  const counts = new Uint32Array(swatches.length)
  for (let cell = 0; cell < cellPaints.length; cell++) counts[cellPaints[cell]]++
  return swatches
    .map((swatch, index) => ({ swatch, index, count: counts[index] }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
}
