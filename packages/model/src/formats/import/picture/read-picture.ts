import { MAX_SIDE } from '../../../maze.ts'
import type { Pixels } from '../../../shapes/picture.ts'
import { cellPixelsFor, TERRAIN_PALETTE } from '../../export/png.ts'
import type { Color } from '../../tints.ts'
import { channelsOf } from '../../tints.ts'
import type { Legend, Role } from '../legend.ts'
import { isColor } from '../mark-names.ts'
import { refuseIfTooManyPixels } from '../png-pixels.ts'
import { type ImportOptions, type ImportRefusal, quote, type Reading, refuse, unreadable } from '../reading.ts'
import { readCells } from './cells.ts'
import { isDark, nearestTo, toHex } from './colors.ts'
import { type Drawing, toDrawing } from './drawing.ts'
import { exactLattice } from './exact-lattice.ts'
import { cutOutFigure } from './figure.ts'
import { lengthOf, wholeOf } from './frame.ts'
import { type Axis, evenLattice, isPixelByPixel, type Lattice } from './lattice.ts'
import { hasClearLane, likenessOf } from './likeness.ts'
import { findPalette, type Palette, type Swatch } from './palette.ts'
import { type Picture, toPicture } from './picture.ts'
import { toReading } from './to-reading.ts'
import { type Chosen, findWalls, type Walls } from './walls.ts'

interface Colors {
  readonly palette: Palette
  readonly chosen: Chosen
}

const MAX_MARKS_OF_A_REFUSAL = 8
/** The ground round a maze is one of this many commonest colours. */
const MAX_GROUNDS = 2
const MAY_HAVE_MORE = 'A part of the picture has an outer wall of its own, so check that the rest belongs to the maze.'
const EXPORT_COLORS = new Set(TERRAIN_PALETTE.map(String))

export function readPixels(pixels: Pixels, options: ImportOptions): Reading | ImportRefusal {
  const { width, height, data } = pixels
  const tooBig = refuseIfTooManyPixels(pixels)
  if (tooBig) return tooBig
  if (data.length === 0 || data.length !== 4 * width * height) {
    return unreadable('This picture is empty or cut short.')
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
  const exported = cellSize === undefined && wallsOfUntaggedExport(picture, colors)
  if (exported) return toSureReading(exported, chosen)
  const walls = findWalls(picture, palette, chosen, cellSize)
  const reading = walls.ok ? toReading(walls, chosen, cellSize !== undefined) : withMarks(walls, colors)
  if (walls.ok && isPlainlyAlone(walls)) return reading
  const figure = findFigure(picture, palette, { cellSize, legend })
  if (!figure) return reading
  const isAlike = walls.ok && Math.abs(figure.walls.lattice.columns.wide / walls.lattice.columns.wide - 1) < 0.1
  if (isAlike && reading.ok) {
    if (figure.walls.maze.cells.length === walls.maze.cells.length) {
      if (isSound(walls) || !reading.isUncertain) return reading
    } else if (isOfWholeBlocks(walls) || isSound(walls)) {
      return { ...reading, isUncertain: true, notes: [...reading.notes, MAY_HAVE_MORE] }
    }
  }
  const cutOut = toReading({ ...figure.walls, isCropped: false }, figure.chosen, cellSize !== undefined)
  // What keeps to cells of the same size may have been more of the maze.
  const isUncertain = isAlike || cutOut.isUncertain
  return { ...cutOut, isUncertain, notes: ['Left out what lies around the maze.', ...cutOut.notes] }
}

/** Reads only the part of a picture that is most like a maze. Null unless that gives a sound one. */
function findFigure(
  picture: Picture,
  palette: Palette,
  options: ImportOptions,
): { walls: Walls; chosen: Chosen } | null {
  for (const ground of palette.swatches.slice(0, MAX_GROUNDS)) {
    const figure = cutOutFigure(picture, palette, ground.color)
    const colors = figure && findColors(figure, options.legend)
    if (!colors || 'code' in colors) continue
    const walls = findWalls(figure, colors.palette, colors.chosen, options.cellSize)
    const isMaze = walls.ok && isSound(walls) && !walls.hasCutSide && !isPixelByPixel(walls.lattice)
    if (isMaze) return { walls, chosen: colors.chosen }
  }
  return null
}

function isSound({ isConvincing, faults }: Walls): boolean {
  return isConvincing && faults === 0
}

/** Whether the maze is all that was read: its outer wall is dark and drawn on every side, and no lane runs across it. */
function isPlainlyAlone(walls: Walls): boolean {
  const { maze, drawing, hasCutSide } = walls
  const isDarkWalled = drawing.wallColors.every(({ color }) => isDark(color))
  return isSound(walls) && isDarkWalled && !hasCutSide && !hasClearLane(maze)
}

function isOfWholeBlocks({ style, unclear, lattice: { columns, rows } }: Walls): boolean {
  const isWhole = ({ bands, wide }: Axis): boolean => bands.every((band) => Math.abs(lengthOf(band) - wide) < 1)
  return style === 'blocks' && unclear.length === 0 && isWhole(columns) && isWhole(rows)
}

/** Lists the colours, with their counts in pixels, if giving them roles may help. */
function withMarks(refusal: ImportRefusal, { palette, chosen }: Colors): ImportRefusal {
  if (refusal.code !== 'which-marks' && chosen.size === 0) return refusal
  const marks = palette.swatches
    .filter((swatch) => !swatch.isBlend)
    .slice(0, MAX_MARKS_OF_A_REFUSAL)
    .map((swatch) => ({ mark: toHex(swatch.color), count: swatch.pixels, role: chosen.get(swatch) ?? null }))
  return { ...refusal, marks }
}

/** Reads our own export, shrunk to a pixel a cell. Nothing in it is a guess. */
export function readExport(picture: Picture, { legend }: ImportOptions): Reading | ImportRefusal {
  const colors = findColors(picture, legend)
  if ('code' in colors) return colors
  const walls = wallsOn(drawingOfExport(picture, colors), evenLattice(wholeOf(picture), 1))
  return toSureReading(walls, colors.chosen)
}

function toSureReading(walls: Walls, chosen: Chosen): Reading {
  return { ...toReading(walls, chosen, true), isUncertain: false, notes: [] }
}

/** An editor drops our export's tag, but its colours and the size of its cells still tell it from other pictures. */
function wallsOfUntaggedExport(picture: Picture, colors: Colors): Walls | null {
  if (![...picture.colors.values()].every((color) => EXPORT_COLORS.has(`${color}`))) return null
  const drawing = drawingOfExport(picture, colors)
  const lattice = exactLattice(drawing, wholeOf(picture))
  if (!lattice) return null
  const maze = { width: lattice.columns.bands.length, height: lattice.rows.bands.length }
  const size = cellPixelsFor(maze)
  const isWhole = size * maze.width === picture.width && size * maze.height === picture.height
  return isWhole ? wallsOn(drawing, lattice) : null
}

function drawingOfExport(picture: Picture, { palette, chosen }: Colors): Drawing {
  const isWall = (swatch: Swatch): boolean =>
    chosen.has(swatch) ? chosen.get(swatch) === 'wall' : isDark(swatch.color)
  return toDrawing(picture, palette, palette.swatches.filter(isWall))
}

function wallsOn(drawing: Drawing, lattice: Lattice): Walls {
  const cells = readCells(drawing, lattice)
  return { ...cells, ok: true, isCropped: false, drawing, ...likenessOf(cells) }
}

/** Finds the main colours, and gives each role in the legend to the nearest of them. */
function findColors(picture: Picture, legend: Legend = {}): Colors | ImportRefusal {
  const named = new Map<Color, Role>()
  for (const [mark, role] of Object.entries(legend)) {
    if (!isColor(mark))
      return refuse('which-marks', `A picture's marks are colours such as #00ff00, and ${quote(mark)} is not one.`)
    named.set(channelsOf(mark), role)
  }
  const palette = findPalette(picture, [...named.keys()])
  const solid = palette.swatches.filter((swatch) => !swatch.isBlend)
  return { palette, chosen: new Map([...named].map(([color, role]) => [nearestTo(color, solid), role])) }
}
