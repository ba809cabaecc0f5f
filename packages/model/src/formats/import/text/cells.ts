import { CLOSED, MAX_SIDE, Maze, OPEN, type Size } from '../../../maze.ts'
import type { Position } from '../../../position.ts'
import { FLOOR_COST, MAX_COST } from '../../../terrain.ts'
import type { Mark } from '../legend.ts'
import { type ImportRefusal, quote, type Reading, refuseIfTooBig, refuseLine } from '../reading.ts'
import type { Roles } from './conventions.ts'
import type { Line } from './lines.ts'
import type { Row } from './symbols.ts'

/** A rectangle of symbols, which becomes a maze once each has a role. */
export interface Cells {
  readonly ok: true
  readonly rows: readonly Row[]
  readonly width: number
  /** Each symbol once, in reading order, with how many cells have it and the first of them. */
  readonly kinds: readonly Kind[]
  /** For each cell, the index of its kind. */
  readonly kindAt: Uint8Array
}

interface Kind {
  readonly symbol: string
  readonly first: Position
  count: number
}

const MAX_KINDS = 64
const MAX_GOALS = 100_000

/** A short row is filled up with spaces. */
export function cellsOf(rows: readonly Row[], width: number): Cells | ImportRefusal {
  const tooBig = refuseIfTooBigAt(rows[MAX_SIDE] ?? rows[0], { width, height: rows.length })
  if (tooBig) return tooBig
  const indexes = new Map<string, number>()
  const kinds: Kind[] = []
  const kindAt = new Uint8Array(width * rows.length)
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) {
      const symbol = row.symbols[x] ?? ' '
      let index = indexes.get(symbol)
      if (index === undefined) {
        if (kinds.length === MAX_KINDS)
          return refuseLine(row, `there are over ${MAX_KINDS} different symbols by here, too many for a maze.`)
        index = kinds.push({ symbol, first: { x, y }, count: 0 }) - 1
        indexes.set(symbol, index)
      }
      kinds[index].count++
      kindAt[y * width + x] = index
    }
  }
  return { ok: true, rows, width, kinds, kindAt }
}

export function refuseIfTooBigAt(line: Line, size: Size): ImportRefusal | null {
  const refusal = refuseIfTooBig(size)
  return refusal && { ...refuseLine(line, refusal.message.replace('This', 'this')), code: 'too-big' }
}

export function marksOf({ kinds }: Cells, roles: Roles): Mark[] {
  const marks = kinds.map(({ symbol, count }) => ({ mark: symbol, count, role: roles.get(symbol) ?? null }))
  return marks.sort((a, b) => b.count - a.count)
}

/** `explain` says what is wrong with the first symbol that has no role. */
export function readCells(
  cells: Cells,
  roles: Roles,
  explain: (symbol: string, row: Row, x: number) => string,
): Reading | ImportRefusal {
  const { rows, width, kinds, kindAt } = cells
  const marks = marksOf(cells, roles)
  const refuseAt = (y: number, cause: string): ImportRefusal => ({ ...refuseLine(rows[y], cause), marks })
  const unknown = kinds.find(({ symbol }) => !roles.has(symbol))
  if (unknown) return refuseAt(unknown.first.y, explain(unknown.symbol, rows[unknown.first.y], unknown.first.x))

  const roleOfKind = kinds.map(({ symbol }) => roles.get(symbol))
  const states = new Uint8Array(kindAt.length).fill(OPEN)
  const goals: Position[] = []
  let start: Position | null = null
  for (let cell = 0; cell < kindAt.length; cell++) {
    const role = roleOfKind[kindAt[cell]]
    if (role === 'wall') states[cell] = CLOSED
    if (role === 'wall' || role === 'floor') continue
    const position = { x: cell % width, y: Math.floor(cell / width) }
    if (role === 'goal') {
      if (goals.push(position) <= MAX_GOALS) continue
      return { ...refuseAt(position.y, 'this maze marks more than 100,000 goals.'), code: 'too-big' }
    }
    if (start) {
      const [second, first] = [cell, start.y * width + start.x].map((at) => quote(kinds[kindAt[at]].symbol))
      return refuseAt(
        position.y,
        `${second} is a second start, after the ${first} on line ${rows[start.y].number}. Keep one.`,
      )
    }
    start = position
  }
  return { ok: true, maze: new Maze(width, rows.length, states), start, goals, marks, notes: [] }
}

/** Names a symbol and its column, as an editor counts it. */
export function locate(symbol: string, { text }: Row): string {
  return `${symbol === '\t' ? 'a tab' : quote(symbol)} in column ${text.indexOf(symbol, text.length - text.trimStart().length) + 1}`
}

/** Gives each open cell that is drawn as a digit from 2 to 9 that cost. */
export function readCosts(rows: readonly Row['symbols'][], maze: Maze): void {
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const digit = row[x].length === 1 ? row[x].charCodeAt(0) - '0'.charCodeAt(0) : 0
      const cell = y * maze.width + x
      if (digit > FLOOR_COST && digit <= MAX_COST && maze.cells[cell] !== CLOSED) maze.layers.set('cost', cell, digit)
    }
  }
}
