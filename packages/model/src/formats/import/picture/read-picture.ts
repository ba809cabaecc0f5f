import { MAX_SIDE } from '../../../maze.ts'
import type { Pixels } from '../../../shapes/picture.ts'
import type { Color } from '../../tints.ts'
import type { Legend, Role } from '../legend.ts'
import { refuseIfTooManyPixels } from '../png-pixels.ts'
import { type ImportOptions, type ImportRefusal, quote, type Reading, refuse } from '../reading.ts'
import { readCells } from './cells.ts'
import { fromHex, isDark, nearestTo, toHex } from './colors.ts'
import { toDrawing } from './drawing.ts'
import { wholeOf } from './frame.ts'
import { evenLattice } from './lattice.ts'
import { likenessOf } from './likeness.ts'
import { findPalette, type Palette, type Swatch } from './palette.ts'
import { type Picture, toPicture } from './picture.ts'
import { toReading } from './to-reading.ts'
import { type Chosen, findWalls, type Walls } from './walls.ts'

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
  if (walls.ok) return toReading(walls, chosen, cellSize !== undefined)
  if (walls.code !== 'which-marks' && chosen.size === 0) return walls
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
  const walls: Walls = { ...cells, ok: true, isCropped: false, drawing, ...likenessOf(cells) }
  return { ...toReading(walls, chosen, true), isUncertain: false, notes: [] }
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
