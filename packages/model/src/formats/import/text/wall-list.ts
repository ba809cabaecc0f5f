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
  const [across, down] = [0, 1].map((axis) => Math.max(...entries.map(({ numbers }) => numbers[axis])) + 1)
  const [width, height] = [2 * across + 1, 2 * down + 1]
  const tooBig = refuseIfTooBigAt(last, { width, height })
  if (tooBig) return tooBig

  const cells = new Uint8Array(width * height).fill(CLOSED)
  const cellOf = (x: number, y: number): number => (height - 2 - 2 * y) * width + 2 * x + 1
  const lineAt = new Map<number, Line>()
  for (const { line, numbers } of entries) {
    const [x, y, ...walls] = numbers
    const middle = cellOf(x, y)
    const earlier = lineAt.get(middle)
    if (earlier) return refuseLine(line, `square ${x} ${y} is already on line ${earlier.number}.`)
    lineAt.set(middle, line)
    cells[middle] = OPEN
    for (const [side, { name, dx, dy }] of SIDES.entries()) {
      const step = dy * width + dx
      const state = walls[side] ? CLOSED : OPEN
      const neighbor = lineAt.get(middle + 2 * step)
      if (neighbor && cells[middle + step] !== state) {
        const [here, there] = walls[side] ? ['a wall', 'none'] : ['no wall', 'one']
        const cause = `square ${x} ${y} has ${here} to its ${name}, but line ${neighbor.number} has ${there} there.`
        return refuseLine(line, cause)
      }
      cells[middle + step] = state
    }
  }
  for (let x = 0; x < across; x++) {
    for (let y = 0; y < down; y++) {
      if (!lineAt.has(cellOf(x, y))) return refuseLine(last, `the list of walls ends without square ${x} ${y}.`)
    }
  }
  const notes = ['Took each line as the walls of one square, counted from the bottom left.']
  const maze = new Maze(width, height, cells)
  return withHeader({ ok: true, maze, start: null, goals: [], isThinWalled: true, notes }, others, [
    { isRowsFirst: false, isFromBottom: true, from: 0 },
  ])
}
