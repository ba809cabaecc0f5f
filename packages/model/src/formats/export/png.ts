import { encode } from 'fast-png'
import { CLOSED, type Size } from '../../maze.ts'
import type { Puzzle } from '../../puzzle.ts'
import { FLOOR_COST } from '../../terrain.ts'
import { endCostsOf, isGoalOnStart } from '../end-costs.ts'
import { PNG_KEYWORD } from '../labels.ts'
import { TINTS } from '../tints.ts'
import { pixelsOfDigit } from './png-digits.ts'

const [WALL, FLOOR, START, GOAL, DIGIT] = [0, 1, 2, 3, 4]
const PALETTE = [
  [0x1d, 0x3a, 0x31],
  [0xff, 0xff, 0xff],
  [0x3d, 0xd6, 0x6b],
  [0xd9, 0x26, 0x26],
]
/** The digits' grey is just light enough to be read back as floor. */
export const TERRAIN_PALETTE = [...PALETTE, [0x84, 0x84, 0x84], ...[...TINTS.values()].map((tint) => [...tint])]
const MAX_CELL_PIXELS = 24
const MAX_SIDE_PIXELS = 2048

export function toPng(puzzle: Puzzle, title: string): Uint8Array {
  const { maze } = puzzle
  const hasTerrain = maze.hasTerrain()
  const colors = maze.copyCosts().map((cost, cell) => {
    if (cost > FLOOR_COST) return colorOf(cost)
    return maze.cells[cell] === CLOSED ? WALL : FLOOR
  })
  const goal = puzzle.getGoal()
  const start = puzzle.getExplorerPosition()
  if (goal) colors[maze.indexOf(goal)] = GOAL
  if (start) colors[maze.indexOf(start)] = START

  const size = cellPixelsFor(maze)
  const width = maze.width * size
  const height = maze.height * size
  const data = new Uint8Array(width * height)
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / size) * maze.width
    for (let x = 0; x < width; x++) data[y * width + x] = colors[row + Math.floor(x / size)]
  }
  for (const cost of hasTerrain ? TINTS.keys() : []) {
    const digit = pixelsOfDigit(cost, size)
    for (let cell = colors.indexOf(colorOf(cost)); cell >= 0; cell = colors.indexOf(colorOf(cost), cell + 1)) {
      const corner = maze.positionOf(cell)
      for (const { x, y } of digit) data[(corner.y * size + y) * width + corner.x * size + x] = DIGIT
    }
  }
  const palette = hasTerrain ? TERRAIN_PALETTE : PALETTE
  return encode({ width, height, data, channels: 1, depth: 8, palette, text: { [PNG_KEYWORD]: tagFor(puzzle, title) } })
}

export function cellPixelsFor({ width, height }: Size): number {
  return Math.min(MAX_CELL_PIXELS, Math.floor(MAX_SIDE_PIXELS / Math.max(width, height)))
}

/** The place of a cost's tint in the palette. */
function colorOf(cost: number): number {
  return DIGIT + cost - FLOOR_COST
}

/** The text chunk. Pixels alone can't tell thick walls from large cells, so it gives the maze's size. */
function tagFor(puzzle: Puzzle, title: string): string {
  const { maze } = puzzle
  const terrain = maze.hasTerrain() && { endCosts: endCostsOf(puzzle), open: maze.isOpenField }
  const goalOnStart = isGoalOnStart(puzzle) || undefined
  const tag = JSON.stringify({
    width: maze.width,
    height: maze.height,
    title: title || undefined,
    goalOnStart,
    ...terrain,
  })
  // A text chunk holds only Latin-1, so other characters are escaped.
  return tag.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
