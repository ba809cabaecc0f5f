import { CLOSED, Maze, OPEN } from '../maze.ts'
import type { Position } from '../position.ts'
import { Puzzle } from '../puzzle.ts'
import { FLOOR_COST } from '../terrain.ts'

/**
 * Reads a maze drawn in code: `#` closed, `.` open, `S` start, `G` goal, and `2` to `9` for an open cell of that cost.
 * Indentation and blank lines are ignored, and anything else throws.
 */
export function parseText(text: string): Puzzle {
  const rows = text
    .split('\n')
    .map((row) => row.trim())
    .filter((row) => row !== '')
  const width = rows[0]?.length ?? 0
  const cells = new Uint8Array(width * rows.length)
  const costs = new Uint8Array(cells.length)
  const ends: { S?: Position; G?: Position } = {}
  rows.forEach((row, y) => {
    if (row.length !== width) throw new SyntaxError(`Row ${y + 1} has ${row.length} cells, but row 1 has ${width}.`)
    for (let x = 0; x < width; x++) {
      const symbol = row[x]
      if (symbol === 'S' || symbol === 'G') {
        if (ends[symbol]) throw new SyntaxError(`Row ${y + 1} has a second ${symbol}.`)
        ends[symbol] = { x, y }
      } else if (symbol >= '2' && symbol <= '9') {
        costs[y * width + x] = Number(symbol)
      } else if (symbol !== '#' && symbol !== '.') {
        throw new SyntaxError(`Row ${y + 1} has "${symbol}", which is none of # . S G, nor a cost from 2 to 9.`)
      }
      cells[y * width + x] = symbol === '#' ? CLOSED : OPEN
    }
  })
  const maze = new Maze(width, rows.length, cells)
  if (costs.some(Boolean)) maze.layers.replace('cost', costs)
  return Puzzle.of(maze, ends.S, ends.G)
}

/** One line a row, with no newline after the last. An end hides its cell's cost, and the start hides the goal. */
export function toText(puzzle: Puzzle): string {
  const { maze } = puzzle
  const { width, height } = maze
  const symbols = maze.copyCosts().map((cost, cell) => {
    if (cost > FLOOR_COST) return '0'.charCodeAt(0) + cost
    return (maze.cells[cell] === CLOSED ? '#' : '.').charCodeAt(0)
  })
  const goal = puzzle.getGoal()
  const start = puzzle.getExplorerPosition()
  if (goal) symbols[maze.indexOf(goal)] = 'G'.charCodeAt(0)
  if (start) symbols[maze.indexOf(start)] = 'S'.charCodeAt(0)
  const text = new TextDecoder().decode(symbols)
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width)).join('\n')
}
