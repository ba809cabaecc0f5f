import { distancesFrom, UNREACHABLE } from '../../analysis/distances.ts'
import { CLOSED, type Maze, OPEN } from '../../maze.ts'
import { borderOf, gapsInBorder } from '../border.ts'
import { type Line, labelOf } from './lines.ts'
import { type ImportRefusal, type Reading, refuse } from './reading.ts'

/** The digit that a legend such as "1 = wall" or "walls: 0" names, if just one does. */
export function wallNamedIn(captions: readonly Line[]): 0 | 1 | undefined {
  const digits = new Set<string>()
  for (const { text } of captions) {
    if (labelOf(text)) continue
    for (const match of text.matchAll(/\b([01]) ?[=:] ?walls?\b|\bwalls? ?[=:] ?([01])\b/gi)) {
      digits.add(match[1] ?? match[2])
    }
  }
  if (digits.size !== 1) return undefined
  return digits.has('1') ? 1 : 0
}

export function withoutLegend(captions: readonly Line[]): Line[] {
  return captions.filter((caption) => wallNamedIn([caption]) === undefined)
}

/** Reads with each digit as the wall, and takes the one that plainly gives a maze. Asks if neither does. */
export function guessWall(read: (wall: 0 | 1) => Reading | ImportRefusal): Reading | ImportRefusal {
  for (const digit of [1, 0] as const) {
    const reading = read(digit)
    if (!reading.ok) return reading
    if (isWalledMaze(reading)) {
      return { ...reading, notes: [...reading.notes, `Took ${digit} as the wall: it forms the border.`] }
    }
  }
  return refuse('which-wall', "This file doesn't say whether 0 or 1 is the wall.")
}

/**
 * Whether this reading is plainly a maze inside an outer wall. A border of one digit is not enough, since an open field
 * has one too. Nor is a trail alone, since an unsolvable maze often has one when walls and floor are swapped.
 */
function isWalledMaze({ maze, start, goals }: Reading): boolean {
  const gaps = gapsInBorder(maze)
  if (!gaps || openInBorder(maze) > 2) return false
  const [from, ...targets] = start && goals.length > 0 ? [start, ...goals] : gaps
  if (targets.length > 0) {
    const distances = distancesFrom(maze, from)
    return targets.some((target) => distances[maze.indexOf(target)] !== UNREACHABLE)
  }
  const isTooSmallToTell = Math.min(maze.width, maze.height) < 5
  if (isTooSmallToTell || maze.count('OPEN') === 0 || hasThickWall(maze)) return false
  const distances = distancesFrom(maze, maze.positionOf(maze.cells.indexOf(OPEN)))
  return maze.cells.every((cell, index) => cell === CLOSED || distances[index] !== UNREACHABLE)
}

function openInBorder(maze: Maze): number {
  return borderOf(maze).filter((index) => maze.cells[index] !== CLOSED).length
}

function hasThickWall({ grid, cells }: Maze): boolean {
  const isWall = (cell: number): boolean => cells[cell] === CLOSED
  return cells.some((_, cell) => grid.isSquareAt(cell, isWall))
}
