import { distancesFrom, UNREACHABLE } from '../../../analysis/distances.ts'
import { CLOSED, type Maze, OPEN } from '../../../maze.ts'
import type { Position } from '../../../position.ts'
import { borderOf, gapsInBorder } from '../../border.ts'
import type { Role } from '../legend.ts'
import type { Reading } from '../reading.ts'
import type { Block, Drawing } from './block.ts'
import { COST_DIGITS, END_DIGITS, END_MARKS, LIKELY_WALLS, PACMAN, type Roles, rolesOf } from './conventions.ts'
import type { Line } from './lines.ts'

/** What the symbols of a block stand for, as far as that can be said without looking at the maze's shape. */
export interface Casting {
  readonly roles: Roles
  /** Two symbols without a role. One is the wall and the other the floor. */
  readonly undecided?: readonly [string, string]
  /** The symbols that were made wall or floor because they are the commonest. */
  readonly assumed: readonly string[]
  /** Whether the floor is spaces, so that rows may be short and a blank line may be a row. */
  readonly isSpaced: boolean
}

/** A symbol's role is the one that the user or the file names, or else the usual one, or else follows from its use. */
export function castRoles({ rows }: Block, drawing: Drawing, digitsAreCosts: boolean): Casting {
  const { scenery, isMatrix, isSeparated, wallDigit } = drawing
  const named = isMatrix || digitsAreCosts ? new Map([...digitRoles(wallDigit), ...drawing.named]) : drawing.named
  const present = new Set(rows.flatMap(({ tally }) => [...tally.keys()]))
  if (scenery[0] === '%' && isPacman(rows)) {
    return { roles: new Map([...PACMAN, ...named]), assumed: [], isSpaced: false }
  }
  const pair = groundPair({ ...drawing, named }, present, digitsAreCosts)
  const hasFloor = pair.length > 1 && pair.every((symbol) => present.has(symbol))
  const isSpaced =
    !digitsAreCosts && (present.has(' ') ? !hasFloor || named.has(' ') : !present.has('.') && !hasFloor && !isMatrix)

  const roles = new Map([...END_MARKS, ...(digitsAreCosts ? COST_DIGITS : isMatrix ? END_DIGITS : [])])
  if (isSpaced) roles.set(' ', 'floor')
  // Where the rows with walls have spaces for floor, a line of dots is more likely a remark than a row.
  if (!present.has(' ') || rows.some(({ tally }) => tally.has('.') && tally.size > 1)) roles.set('.', 'floor')
  if (digitsAreCosts) roles.set('1', 'floor')
  if ((digitsAreCosts || isSeparated) && isDigits(pair)) roles.set('#', 'wall')
  for (const symbol of pair) roles.delete(symbol)
  for (const [symbol, role] of named) roles.set(symbol, role)

  const assumed = pair.filter((symbol) => !roles.has(symbol))
  const likely = assumed.filter((symbol) => LIKELY_WALLS.has(symbol))
  if (assumed.length === 2 && likely.length !== 1) return { roles, undecided: [pair[0], pair[1]], assumed, isSpaced }
  const has = (role: Role): boolean => [...present, ...pair].some((symbol) => roles.get(symbol) === role)
  const needsFloor = has('wall') && (pair.length > 1 || !has('floor'))
  const wall =
    assumed.length === 2 ? likely[0] : needsFloor && !(likely[0] === '#' && isDigits(pair)) ? null : assumed[0]
  for (const symbol of assumed) roles.set(symbol, symbol === wall ? 'wall' : 'floor')
  if (digitsAreCosts && !roles.has('#')) roles.set('#', 'wall')
  const followsFromOther = pair.length > assumed.length && !needsFloor
  return { roles, assumed: followsFromOther ? [] : assumed, isSpaced }
}

function digitRoles(wall: 0 | 1 | undefined): Roles {
  return rolesOf(wall === undefined ? {} : { wall: `${wall}`, floor: `${1 - wall}` })
}

/** In Pacman a dot is a goal, and elsewhere it is floor. Pacman stands between walls, and no other letter marks an end. */
function isPacman(rows: readonly Line[]): boolean {
  const isBetweenWalls = (text: string): boolean => text.startsWith('%') && text.endsWith('%') && /p/i.test(text)
  return rows.some(({ text }) => isBetweenWalls(text.trim())) && !rows.some(({ text }) => /[sabef]/i.test(text))
}

/** The wall and the floor, in no order, or just the wall where the floor is dots or spaces. */
function groundPair(
  { scenery, named, isMatrix }: Drawing,
  present: ReadonlySet<string>,
  digitsAreCosts: boolean,
): readonly string[] {
  const others = scenery.filter((symbol) => !/^[01]$/.test(symbol) && present.has(symbol))
  if (others.some((symbol) => symbol !== '#')) return digitsAreCosts ? others : scenery
  const drawn = ['1', '0', '.'].filter((symbol) => present.has(symbol))
  // Beside spaces and nothing else, a digit or a dot is the wall.
  const isAlone = others.length === 0 && drawn.length === 1 && present.has(' ') && !named.has('1') && !named.has('0')
  if (isAlone && !digitsAreCosts) return drawn
  // Among costs 1 is floor, unless there is a 0, which is no cost.
  if (digitsAreCosts) return present.has('0') || named.has('1') || named.has('0') ? ['1', '0'] : []
  return isMatrix && (present.has('1') || (present.has('0') && others.length === 0)) ? ['1', '0'] : scenery
}

export function isDigits(pair: readonly string[]): boolean {
  return pair[0] === '1' && pair[1] === '0'
}

/**
 * Whether this reading is plainly a maze inside an outer wall. A border of one digit is not enough, since an open field
 * has one too. Nor is a trail alone, since an unsolvable maze often has one when walls and floor are swapped.
 */
export function isWalledMaze({ maze, start, goals }: Reading): boolean {
  const gaps = gapsInBorder(maze)
  if (!gaps || openInBorder(maze) > 2) return false
  const [from, ...targets] = start && goals.length > 0 ? [start, ...goals] : gaps
  if (targets.length > 0) return reachesAny(maze, from, targets)
  const isTooSmallToTell = Math.min(maze.width, maze.height) < 5
  if (isTooSmallToTell || maze.count('OPEN') === 0 || hasThickWall(maze)) return false
  const distances = distancesFrom(maze, maze.positionOf(maze.cells.indexOf(OPEN)))
  return maze.cells.every((cell, index) => cell === CLOSED || distances[index] !== UNREACHABLE)
}

export function reachesAny(maze: Maze, from: Position, targets: readonly Position[]): boolean {
  const distances = distancesFrom(maze, from)
  return targets.some((target) => distances[maze.indexOf(target)] !== UNREACHABLE)
}

function openInBorder(maze: Maze): number {
  return borderOf(maze).filter((index) => maze.cells[index] !== CLOSED).length
}

function hasThickWall({ grid, cells }: Maze): boolean {
  const isWall = (cell: number): boolean => cells[cell] === CLOSED
  return cells.some((_, cell) => grid.isSquareAt(cell, isWall))
}
