import type { DecodedPng } from 'fast-png'
import * as z from 'zod/mini'
import { MAX_SIDE, type Maze, type Size } from '../../maze.ts'
import { isCost } from '../../terrain.ts'
import { setEndCosts } from '../end-costs.ts'
import { PNG_KEYWORD } from '../labels.ts'
import { TINTS } from '../tints.ts'
import { isDark } from './picture/colors.ts'
import { BINS, type Picture, type PixelReader, toPicture } from './picture/picture.ts'
import { readExport, readPicture } from './picture/read-picture.ts'
import { decodePng, pixelReader } from './png-pixels.ts'
import type { ImportOptions, ImportRefusal, Reading } from './reading.ts'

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

/** Reads a PNG as any other picture, unless it is our own export, whose text chunk says more than its pixels. */
export function readPng(bytes: Uint8Array, options: ImportOptions): Reading | ImportRefusal {
  const decoded = decodePng(bytes)
  if (!decoded.ok) return decoded
  const { png } = decoded
  const pixelAt = pixelReader(png, (red, green, blue, alpha) => (red << 24) | (green << 16) | (blue << 8) | alpha)
  const picture = toPicture(png, pixelAt)
  const tag = readTag(png)
  const isTagged = tag !== null && options.cellSize === undefined && fits(picture, tag)
  const size = tag ? png.width / tag.width : 1
  // A digit never covers its cell's top left pixel.
  const cornerAt = (x: number, y: number): number => pixelAt(x * size, y * size)
  const reading = isTagged
    ? readExport(size === 1 ? picture : toPicture(tag, cornerAt), options)
    : readPicture(picture, options)
  if (!reading.ok) return reading
  const { maze, start, goals } = reading
  const notes = [...reading.notes]
  if (tag?.endCosts) {
    maze.isOpenField = tag.open === true
    if (isTagged && png.depth === 8 && png.palette) {
      readTints(cornerAt, maze)
      setEndCosts(maze, start, goals, tag.endCosts)
    } else notes.push(TERRAIN_LOST)
  }
  return { ...reading, title: tag?.title, allEndsMarked: isTagged, isGoalOnStart: tag?.goalOnStart, notes }
}

/** Gives each cell the cost whose tint it has. */
function readTints(pixelAt: PixelReader, maze: Maze): void {
  const costs = new Map([...TINTS].map(([cost, [red, green, blue]]) => [(red << 16) | (green << 8) | blue, cost]))
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      const cost = costs.get(pixelAt(x, y) >>> 8)
      if (cost) maze.setCostFor({ x, y }, cost)
    }
  }
}

function readTag({ text }: DecodedPng): z.infer<typeof Tag> | null {
  try {
    return Tag.parse(JSON.parse(text[PNG_KEYWORD]))
  } catch {
    return null
  }
}

/** Whether the picture's walls are whole cells of a maze of this size. An edited picture may keep a stale tag. */
function fits({ width, height, bins, colors }: Picture, maze: Size): boolean {
  const size = width / maze.width
  if (!Number.isInteger(size) || size * maze.height !== height) return false
  const isWall = new Uint8Array(BINS)
  for (const [bin, color] of colors) isWall[bin] = Number(isDark(color))
  for (let y = 0; y < height; y++) {
    const corners = (y - (y % size)) * width
    for (let x = 0; x < width; x++) {
      if (isWall[bins[y * width + x]] !== isWall[bins[corners + x - (x % size)]]) return false
    }
  }
  return true
}
