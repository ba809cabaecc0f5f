import * as z from 'zod/mini'
import { CLOSED, MAX_SIDE, Maze, OPEN } from '../../maze.ts'
import type { Position } from '../../position.ts'
import type { Pixels } from '../../shapes/picture.ts'
import { isCost } from '../../terrain.ts'
import { setEndCosts } from '../end-costs.ts'
import { PNG_KEYWORD } from '../labels.ts'
import { TINTS } from '../tints.ts'
import { evenGrid, findBands, findGrid, findResizedGrid, insideMargin, type PixelGrid, wholeOf } from './png-grid.ts'
import {
  COLORED,
  DARK,
  decodePicture,
  GREEN,
  type Picture,
  RED,
  refuseIfTooManyPixels,
  toPicture,
} from './png-pixels.ts'
import { type ImportOptions, type ImportRefusal, type Reading, refuse, refuseIfTooBig } from './reading.ts'

const Side = z.int().check(z.positive(), z.maximum(MAX_SIDE))
const Cost = z.int().check(z.refine(isCost))
const Tag = z.object({
  width: Side,
  height: Side,
  title: z.optional(z.string()),
  endCosts: z.optional(z.object({ start: Cost, goal: Cost })),
  open: z.optional(z.boolean()),
  goalOnStart: z.optional(z.boolean()),
})
const TERRAIN_LOST = 'Took the terrain as plain floor: its costs can only be read from the picture as it was exported.'

const MAX_BLUR = 0.02
/** The smallest cell, in pixels, that can be measured in a smoothed picture. Smoothing blurs smaller ones. */
const SMALLEST_SOFT_CELL = 5
/** A micromouse goal has up to this many cells. More red cells are taken as a drawing, such as a solution. */
const MAX_RED_GOALS = 9

/** Dark is wall and light is floor. A green cell is the start and a red one a goal. */
export function readPng(bytes: Uint8Array, { cellSize }: ImportOptions): Reading | ImportRefusal {
  const picture = decodePicture(bytes)
  if (!picture.ok) return picture
  const tag = readTag(picture)
  const tagged = tag && cellSize === undefined ? taggedGrid(picture, tag) : null
  const grid = tagged ?? measureGrid(picture, cellSize)
  if ('code' in grid) return grid
  const reading = refuseIfTooBig({ width: grid.columns.length, height: grid.rows.length }) ?? readCells(picture, grid)
  if (!reading.ok) return reading
  const { maze, start, goals } = reading
  const notes = [...reading.notes]
  if (tag?.endCosts) {
    maze.isOpenField = tag.open === true
    if (tagged && picture.paletteColorAt(0)) {
      readTints(picture, maze)
      setEndCosts(maze, start, goals, tag.endCosts)
    } else notes.push(TERRAIN_LOST)
  }
  return { ...reading, title: tag?.title, allEndsMarked: tagged !== null, isGoalOnStart: tag?.goalOnStart, notes }
}

export function readPixels({ width, height, data }: Pixels, { cellSize }: ImportOptions): Reading | ImportRefusal {
  const tooBig = refuseIfTooManyPixels({ width, height })
  if (tooBig) return tooBig
  if (data.length === 0 || data.length !== 4 * width * height)
    return refuse('unreadable', 'This picture is empty or cut short.')
  const picture = toPicture({ width, height, data, depth: 8, channels: 4, text: {} })
  const grid = measureGrid(picture, cellSize)
  if ('code' in grid) return grid
  return refuseIfTooBig({ width: grid.columns.length, height: grid.rows.length }) ?? readCells(picture, grid)
}

/** Gives each cell the cost whose tint is in its top left pixel, which its digit never covers. */
function readTints({ width, paletteColorAt }: Picture, maze: Maze): void {
  const keyOf = ([red, green, blue]: readonly number[] = []): number => (red << 16) | (green << 8) | blue
  const costs = new Map([...TINTS].map(([cost, tint]) => [keyOf(tint), cost]))
  const size = width / maze.width
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      const cost = costs.get(keyOf(paletteColorAt((y * width + x) * size)))
      if (cost) maze.setCostFor({ x, y }, cost)
    }
  }
}

function readTag({ text }: Picture): z.infer<typeof Tag> | null {
  try {
    return Tag.parse(JSON.parse(text[PNG_KEYWORD]))
  } catch {
    return null
  }
}

/** The grid that our export's text chunk gives, or null if the picture was edited and no longer fits it. */
function taggedGrid(picture: Picture, { width, height }: z.infer<typeof Tag>): PixelGrid | null {
  const size = picture.width / width
  if (!Number.isInteger(size) || size * height !== picture.height) return null
  const { across, down } = findBands(picture, wholeOf(picture))
  return [...across, ...down].every((band) => band % size === 0) ? evenGrid(wholeOf(picture), width, height) : null
}

function measureGrid(picture: Picture, cellSize: number | undefined): PixelGrid | ImportRefusal {
  if (Math.max(picture.width, picture.height) > MAX_SIDE * Math.min(picture.width, picture.height)) {
    return refuse('too-big', 'This picture is too long and thin: a maze has at most 2,048 cells a side.')
  }
  const inside = insideMargin(picture)
  const frame = inside ?? wholeOf(picture)
  const marginNotes = inside ? ['Left out the blank margin around the maze.'] : []
  if (cellSize !== undefined) {
    const across = Math.round((frame.right - frame.left) / cellSize)
    const down = Math.round((frame.bottom - frame.top) / cellSize)
    if (!(cellSize >= 1 && across >= 1 && down >= 1)) {
      return refuse('which-cell-size', `A cell of ${cellSize} pixels doesn't fit this picture.`)
    }
    return refuseIfTooBig({ width: across, height: down }) ?? { ...evenGrid(frame, across, down), notes: marginNotes }
  }
  const sharp = findGrid(frame, findBands(picture, frame))
  const isPixelByPixel = sharp?.columns.length === frame.right - frame.left
  const isSoft = !sharp || (isPixelByPixel && (picture.blur > MAX_BLUR || isMostlyFlat(picture, sharp)))
  const grid = isSoft ? findResizedGrid(frame, findBands(picture, frame, true), SMALLEST_SOFT_CELL) : sharp
  if (!grid) return refuse('which-cell-size', "This picture doesn't show clearly how many pixels wide a cell is.")
  return { ...grid, notes: [...marginNotes, ...grid.notes] }
}

/**
 * Whether hardly any run of one shade is a single pixel long. A maze with one pixel a cell has many such runs, so the
 * few here are more likely soft corners or a caption in a picture with larger cells.
 */
function isMostlyFlat({ width, shades }: Picture, { columns, rows }: PixelGrid): boolean {
  let runs = 0
  let thinRuns = 0
  for (const y of rows) {
    for (let x = columns[0] + 1; x < columns[columns.length - 1]; x++) {
      const index = y * width + x
      if (shades[index] === shades[index - 1]) continue
      runs++
      if (shades[index] !== shades[index + 1]) thinRuns++
    }
  }
  return runs > 200 && thinRuns * 20 < runs
}

function readCells(picture: Picture, { columns, rows, notes }: PixelGrid): Reading {
  const width = columns.length
  const shades = new Uint8Array(width * rows.length)
  const counts = [0, 0, 0, 0, 0]
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) {
      shades[y * width + x] = picture.shades[row * picture.width + columns[x]]
      counts[shades[y * width + x]]++
    }
  }
  const isMarker = (shade: number): boolean =>
    (shade === GREEN && counts[GREEN] === 1) || (shade === RED && counts[RED] <= MAX_RED_GOALS)
  const paints = [GREEN, RED, COLORED].filter((shade) => counts[shade] > 0 && !isMarker(shade))
  const wall = counts[DARK] > 0 ? DARK : ([...paints].sort((a, b) => counts[b] - counts[a])[0] ?? DARK)
  const colorNotes = [
    ...(wall === DARK ? [] : ['Nothing is dark, so took the commonest colour as the wall.']),
    ...(paints.some((shade) => shade !== wall) ? ['Took the other coloured cells as floor.'] : []),
  ]

  const maze = new Maze(
    width,
    rows.length,
    shades.map((shade) => (shade === wall ? CLOSED : OPEN)),
  )
  const markers = (shade: number): Position[] => {
    const found: Position[] = []
    if (!isMarker(shade)) return found
    for (let at = shades.indexOf(shade); at >= 0; at = shades.indexOf(shade, at + 1)) found.push(maze.positionOf(at))
    return found
  }
  return { ok: true, maze, start: markers(GREEN)[0] ?? null, goals: markers(RED), notes: [...notes, ...colorNotes] }
}
