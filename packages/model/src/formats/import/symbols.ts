import { CLOSED, Maze, OPEN } from '../../maze.ts'
import type { Position } from '../../position.ts'
import { FLOOR_COST, MAX_COST } from '../../terrain.ts'
import type { Line } from './lines.ts'
import { type ImportRefusal, type Reading, refuse, refuseIfTooBig, refuseLine } from './reading.ts'

export const START_LETTERS = 'SAPsap'
export const GOAL_LETTERS = 'GEBFgebf'

/** The characters for each thing. Any other is floor. */
export interface Legend {
  readonly walls: string
  readonly starts: string
  readonly goals: string
}

const FLOOR = 0
const WALL = 1
const START = 2
const GOAL = 3
const MAX_GOALS = 100_000

/** Reads rows of one character a cell. A short row is open to its end. */
export function readSymbols(rows: readonly Line[], legend: Legend): Reading | ImportRefusal {
  const width = rows.reduce((widest, { text }) => Math.max(widest, text.length), 0)
  const tooBig = refuseIfTooBig({ width, height: rows.length })
  if (tooBig) return tooBig
  const meanings = new Uint8Array(2 ** 16)
  for (const symbol of legend.starts) meanings[symbol.charCodeAt(0)] = START
  for (const symbol of legend.goals) meanings[symbol.charCodeAt(0)] = GOAL
  for (const symbol of legend.walls) meanings[symbol.charCodeAt(0)] = WALL

  const cells = new Uint8Array(width * rows.length).fill(OPEN)
  const goals: Position[] = []
  let start: Position | null = null
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.text.length; x++) {
      const meaning = meanings[row.text.charCodeAt(x)]
      if (meaning === FLOOR) continue
      if (meaning === WALL) cells[y * width + x] = CLOSED
      else if (meaning === GOAL) goals.push({ x, y })
      else if (!start) start = { x, y }
      else {
        const first = rows[start.y]
        const cause = `"${row.text[x]}" is a second start, after the "${first.text[start.x]}" on line ${first.number}.`
        return refuseLine(row, `${cause} Keep one.`)
      }
    }
    if (goals.length > MAX_GOALS) return refuse('too-big', 'This maze marks more than 100,000 goals.')
  }
  return { ok: true, maze: new Maze(width, rows.length, cells), start, goals, notes: [] }
}

/** Gives each cell that is drawn as a digit from 2 to 9 that cost. */
export function readCosts(rows: readonly string[], maze: Maze): void {
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const digit = row.charCodeAt(x) - '0'.charCodeAt(0)
      if (digit > FLOOR_COST && digit <= MAX_COST) maze.layers.set('cost', y * maze.width + x, digit)
    }
  }
}
