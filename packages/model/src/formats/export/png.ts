import { encode } from 'fast-png'
import { CLOSED } from '../../maze.ts'
import type { Puzzle } from '../../puzzle.ts'
import { PNG_KEYWORD } from '../labels.ts'

const [WALL, FLOOR, START, GOAL] = [0, 1, 2, 3]
const PALETTE = [
  [0x1d, 0x3a, 0x31],
  [0xff, 0xff, 0xff],
  [0x3d, 0xd6, 0x6b],
  [0xd9, 0x26, 0x26],
]
const MAX_CELL_PIXELS = 24
const MAX_SIDE_PIXELS = 2048

export function toPng(puzzle: Puzzle, title: string): Uint8Array {
  const { maze } = puzzle
  const colors = maze.cells.map((cell) => (cell === CLOSED ? WALL : FLOOR))
  const goal = puzzle.getGoal()
  const start = puzzle.getExplorerPosition()
  if (goal) colors[maze.indexOf(goal)] = GOAL
  if (start) colors[maze.indexOf(start)] = START

  const size = Math.min(MAX_CELL_PIXELS, Math.floor(MAX_SIDE_PIXELS / Math.max(maze.width, maze.height)))
  const width = maze.width * size
  const height = maze.height * size
  const data = new Uint8Array(width * height)
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / size) * maze.width
    for (let x = 0; x < width; x++) data[y * width + x] = colors[row + Math.floor(x / size)]
  }
  // Pixels alone can't tell thick walls from large cells, so a text chunk gives the maze's size.
  // A text chunk holds only Latin-1, so other characters are escaped.
  const tag = JSON.stringify({ width: maze.width, height: maze.height, title: title || undefined }).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  return encode({ width, height, data, channels: 1, depth: 8, palette: PALETTE, text: { [PNG_KEYWORD]: tag } })
}
