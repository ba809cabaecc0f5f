import { CLOSED, MAX_SIDE, OPEN } from '../../../maze.ts'
import { nameCell } from '../../../position.ts'
import type { Pixels } from '../../../shapes/picture.ts'
import type { Color } from '../../tints.ts'
import type { Legend, Mark, Role } from '../legend.ts'
import { refuseIfTooManyPixels } from '../png-pixels.ts'
import { cellCount, type ImportOptions, type ImportRefusal, quote, type Reading, refuse } from '../reading.ts'
import { readCells } from './cells.ts'
import { fromHex, isDark, nearestTo, toHex } from './colors.ts'
import { wholeOf } from './frame.ts'
import { evenLattice } from './lattice.ts'
import { findMarkers } from './markers.ts'
import { isRagged } from './measure.ts'
import { paintCells } from './paint.ts'
import { findPalette, type Palette, type Swatch, toDrawing } from './palette.ts'
import { type Picture, toPicture } from './picture.ts'
import { type Chosen, findWalls, isConvincing, type Walls, wholenessOf } from './walls.ts'

const MAX_MARKS_OF_A_REFUSAL = 8

export function readPixels(pixels: Pixels, options: ImportOptions): Reading | ImportRefusal {
  const { width, height, data } = pixels
  const tooBig = refuseIfTooManyPixels(pixels)
  if (tooBig) return tooBig
  if (data.length === 0 || data.length !== 4 * width * height) {
    return refuse('unreadable', 'This picture is empty or cut short.')
  }
  const view = new DataView(data.buffer, data.byteOffset, data.length)
  return readPicture(
    toPicture(pixels, (x, y) => view.getInt32(4 * (y * width + x))),
    options,
  )
}

/** Finds the main colours, then which of them is a wall on what lattice, then the ends among the other colours. */
export function readPicture(picture: Picture, { cellSize, legend }: ImportOptions): Reading | ImportRefusal {
  if (Math.max(picture.width, picture.height) > MAX_SIDE * Math.min(picture.width, picture.height)) {
    return refuse('too-big', 'This picture is too long and thin: a maze has at most 2,048 cells a side.')
  }
  const colors = findColors(picture, legend)
  if ('code' in colors) return colors
  const { palette, chosen } = colors
  const walls = findWalls(picture, palette, chosen, cellSize)
  if (walls.ok) return toReading(walls, chosen, cellSize === undefined ? sizeNotes(walls) : [])
  if (walls.code === 'too-big') return walls
  const marks = palette.swatches
    .filter((swatch) => !swatch.isBlend)
    .slice(0, MAX_MARKS_OF_A_REFUSAL)
    .map((swatch) => ({ mark: toHex(swatch.color), count: swatch.pixels, role: chosen.get(swatch) ?? null }))
  return { ...walls, marks }
}

/** Reads our own export, shrunk to a pixel a cell. Nothing in it is a guess. */
export function readExport(picture: Picture, { legend }: ImportOptions): Reading | ImportRefusal {
  const colors = findColors(picture, legend)
  if ('code' in colors) return colors
  const { palette, chosen } = colors
  const isWall = (swatch: Swatch): boolean =>
    chosen.has(swatch) ? chosen.get(swatch) === 'wall' : isDark(swatch.color)
  const drawing = toDrawing(picture, palette, palette.swatches.filter(isWall))
  const cells = readCells(drawing, evenLattice(wholeOf(picture), 1))
  const walls: Walls = { ...cells, ok: true, isCropped: false, drawing, enclosure: 1, wholeness: 1 }
  return { ...toReading(walls, chosen, []), isUncertain: false, notes: [] }
}

/** Finds the main colours, and gives each role in the legend to the nearest of them. */
function findColors(picture: Picture, legend: Legend = {}): { palette: Palette; chosen: Chosen } | ImportRefusal {
  const named = new Map<Color, Role>()
  for (const [mark, role] of Object.entries(legend)) {
    const color = fromHex(mark)
    if (!color)
      return refuse('which-marks', `A picture's marks are colours such as #00ff00, and ${quote(mark)} is not one.`)
    named.set(color, role)
  }
  const palette = findPalette(picture, [...named.keys()])
  const solid = palette.swatches.filter((swatch) => !swatch.isBlend)
  return { palette, chosen: new Map([...named].map(([color, role]) => [nearestTo(color, solid), role])) }
}

function toReading(walls: Walls, chosen: Chosen, sizeNotes: readonly string[]): Reading {
  const { maze } = walls
  const {
    palette: { swatches },
    wallColors: colors,
  } = walls.drawing
  const cellPaints = paintCells(walls)
  const counts = new Uint32Array(swatches.length)
  for (let cell = 0; cell < cellPaints.length; cell++) counts[cellPaints[cell]]++
  const all = swatches
    .map((swatch, index) => ({ swatch, index, count: counts[index] }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
  const floors = all.filter(({ swatch }) => !colors.includes(swatch))
  const { start, goals, roles, ...markers } = findMarkers(walls, cellPaints, floors, chosen)
  const marks = all.map(({ swatch, count }): Mark => {
    return { mark: toHex(swatch.color), count, role: colors.includes(swatch) ? 'wall' : (roles.get(swatch) ?? 'floor') }
  })

  // Other colours are surely floor if they make one trail. Scattered ones may be walls, ends or terrain.
  const plain = floors.find(({ swatch }) => (roles.get(swatch) ?? 'floor') === 'floor')
  const hasPaint = floors.some((paint) => paint !== plain && !roles.has(paint.swatch))
  const isPainted = (cell: number): boolean => maze.cells[cell] === OPEN && cellPaints[cell] !== plain?.index
  const isScattered =
    hasPaint &&
    wholenessOf({ width: maze.width, cells: cellPaints.map((_, cell) => (isPainted(cell) ? OPEN : CLOSED)) }) < 1

  const isWallGuessed = colors.length > 0 && !colors.some((swatch) => isDark(swatch.color) || chosen.has(swatch))
  const isDarkFloor = floors.some(({ swatch }) => isDark(swatch.color) && !chosen.has(swatch))
  const doubts = doubtsAbout(walls)
  const notes = [
    ...(walls.isCropped ? ['Left out the blank margin around the maze.'] : []),
    ...sizeNotes,
    ...(isWallGuessed || isDarkFloor
      ? [`Took the colour ${marks.find(({ role }) => role === 'wall')?.mark} as the wall.`]
      : []),
    ...(hasPaint ? ['Took the other coloured cells as floor.'] : []),
    ...markers.notes,
    ...doubts,
  ]
  const isUncertain =
    markers.isUncertain ||
    (hasPaint && Boolean(start) !== goals.length > 0) ||
    isScattered ||
    isDarkFloor ||
    (isWallGuessed && !isConvincing(walls)) ||
    doubts.length > 0
  return { ok: true, maze, start, goals, marks, isUncertain, notes }
}

function sizeNotes({ lattice: { columns, rows }, style }: Walls): string[] {
  const pixels = (size: number): number => Math.round(size * 10) / 10
  if (columns.thin) {
    const [wall, passage] = style === 'lines' ? [columns.thin, columns.wide] : [columns.wide, columns.thin]
    return [`Took each ${pixels(wall)}-pixel wall and each ${pixels(passage)}-pixel passage as one cell.`]
  }
  return columns.wide * rows.wide === 1
    ? []
    : [`Took each cell as ${pixels(columns.wide)}x${pixels(rows.wide)} pixels.`]
}

/** What the reading leaves unexplained, a sentence each. */
function doubtsAbout(walls: Walls): string[] {
  const { maze, unclear, wholeness, style } = walls
  const doubts: string[] = []
  if (unclear.length > 0) {
    const first = nameCell(maze.positionOf(unclear[0]))
    doubts.push(`Could not tell wall from floor in ${cellCount(unclear.length)}, the first at ${first}.`)
  }
  if (isRagged(walls)) doubts.push('The cells at the edge of the maze are not whole, so check its outer wall.')
  if (wholeness < 0.7 && maze.cells.length > 50)
    doubts.push('The floor is in several pieces, so check which colour is the wall.')
  else if (style === 'thin-passages')
    doubts.push('The walls are wider than the passages, so check which colour is the wall.')
  return doubts
}
