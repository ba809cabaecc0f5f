import { CLOSED, Maze, OPEN } from '../../../maze.ts'
import { type ImportRefusal, quote, type Reading, refuseLine } from '../reading.ts'
import { refuseIfTooBigAt } from './cells.ts'
import { withHeader } from './header.ts'
import { hasWord, isBlank, type Line, numbersIn } from './lines.ts'
import { isWalledMaze } from './roles.ts'

const SIDES = [
  { name: 'north', dx: 0, dy: -1 },
  { name: 'east', dx: 1, dy: 0 },
  { name: 'south', dx: 0, dy: 1 },
  { name: 'west', dx: -1, dy: 0 },
]

/** Squares row by row from the top left. Each has a bit for each of the `SIDES` that is a wall. */
interface Squares {
  readonly width: number
  readonly height: number
  readonly walls: Uint8Array
}

/** With no more lines than this, a matrix of six columns can look like a list by chance. */
const FEW_LINES = 8

/**
 * Reads a `.num` file of the mms simulator, or gives null for any other file. Each square has a line
 * `x y north east south west`, counted from the bottom left.
 */
export function readWallList(all: readonly Line[]): Reading | ImportRefusal | null {
  const lines = all.filter((line) => !isBlank(line))
  const isEntry = (numbers: readonly number[]): boolean =>
    numbers.length === 6 && numbers.slice(2).every((bit) => bit < 2)
  const entries = lines.map((line) => ({ line, numbers: numbersIn(line) })).filter(({ numbers }) => isEntry(numbers))
  const places = new Set(entries.map(({ numbers: [x, y] }) => `${x} ${y}`))
  if (places.size < 4 || places.size < 0.8 * lines.filter((line) => !hasWord(line)).length) return null
  const reading = readEntries(entries, lines)
  return entries.length > FEW_LINES || (reading.ok && isWalledMaze(reading)) ? reading : null
}

function readEntries(
  entries: readonly { line: Line; numbers: number[] }[],
  lines: readonly Line[],
): Reading | ImportRefusal {
  const [first, last] = [entries[0].line, entries[entries.length - 1].line]
  const isEntry = new Set(entries.map(({ line }) => line))
  const others = lines.filter((line) => !isEntry.has(line))
  const damaged = others.find(
    (line) =>
      (line.number > first.number && line.number < last.number && !/^\s*(#|\/\/)/.test(line.text)) ||
      /^\s*(\d+\s+){3}/.test(line.text),
  )
  if (damaged) {
    return refuseLine(
      damaged,
      `${quote(damaged.text.trim())} is not a square's x and y, then 0 or 1 for its north, east, south and west walls.`,
    )
  }
  const [width, height] = [0, 1].map((axis) => Math.max(...entries.map(({ numbers }) => numbers[axis])) + 1)
  const tooBig = refuseIfTooBigAt(last, { width: 2 * width + 1, height: 2 * height + 1 })
  if (tooBig) return tooBig

  const walls = new Uint8Array(width * height)
  const lineOf = new Map<number, Line>()
  const nameOf = (square: number): string => `square ${square % width} ${height - 1 - Math.floor(square / width)}`
  for (const {
    line,
    numbers: [x, y, ...bits],
  } of entries) {
    const square = (height - 1 - y) * width + x
    const earlier = lineOf.get(square)
    if (earlier) return refuseLine(line, `${nameOf(square)} is already on line ${earlier.number}.`)
    lineOf.set(square, line)
    walls[square] = bits.reduce((sum, bit, side) => sum | (bit << side), 0)
  }
  const missing = walls.findIndex((_, square) => !lineOf.has(square))
  if (missing >= 0) return refuseLine(last, `the list of walls ends without ${nameOf(missing)}.`)
  const clash = findClash({ width, height, walls })
  if (clash) {
    const [line, other] = [clash.square, clash.neighbor].map((square) => lineOf.get(square) ?? last)
    return refuseLine(
      line,
      `${nameOf(clash.square)} has a wall to its ${clash.side}, but line ${other.number} has none there.`,
    )
  }
  const notes = ['Took each line as the walls of one square, counted from the bottom left.']
  const maze = toMaze({ width, height, walls })
  return withHeader({ ok: true, maze, start: null, goals: [], isThinWalled: true, notes }, others, [
    { isRowsFirst: false, isFromBottom: true, from: 0 },
  ])
}

/** The first wall that the square on its other side lacks. */
function findClash({ width, height, walls }: Squares): { square: number; neighbor: number; side: string } | null {
  for (let square = 0; square < walls.length; square++) {
    for (const [side, { name, dx, dy }] of SIDES.entries()) {
      const [x, y] = [(square % width) + dx, Math.floor(square / width) + dy]
      if (x < 0 || y < 0 || x === width || y === height || !hasWall(walls[square], side)) continue
      if (!hasWall(walls[y * width + x], (side + 2) % 4)) return { square, neighbor: y * width + x, side: name }
    }
  }
  return null
}

function hasWall(walls: number, side: number): boolean {
  return (walls & (1 << side)) !== 0
}

function toMaze({ width, height, walls }: Squares): Maze {
  const across = 2 * width + 1
  const cells = new Uint8Array(across * (2 * height + 1)).fill(CLOSED)
  for (let square = 0; square < walls.length; square++) {
    const middle = (2 * Math.floor(square / width) + 1) * across + 2 * (square % width) + 1
    cells[middle] = OPEN
    for (const [side, { dx, dy }] of SIDES.entries())
      if (!hasWall(walls[square], side)) cells[middle + dy * across + dx] = OPEN
  }
  return new Maze(across, 2 * height + 1, cells)
}
