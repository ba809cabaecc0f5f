import { distancesFrom, UNREACHABLE } from '../../analysis/distances.ts'
import type { Cell } from '../../cell.ts'
import { Maze } from '../../maze.ts'
import type { Position } from '../../position.ts'
import { Puzzle } from '../../puzzle.ts'
import { Random } from '../../random.ts'
import { cornerCell, middleCell, sideFor, turnsOf } from '../arena/arena.ts'
import type { PuzzleOptions } from '../round-kind.ts'
import { CORNER_HAND, type TrapRound } from './pieces.ts'
import { isInQuarter, victimOf } from './quarters.ts'
import { nextPiece, withPieces } from './trapper.ts'
import { costOfWay } from './ways.ts'

/** In each quarter. With more, a wall adds little. With fewer, most walls cut off and any mud will do. */
const LOOPS = 6
const CANDIDATES = 6

function setTurns(maze: Maze, cell: Position, state: Cell): void {
  for (const turned of turnsOf(maze, cell)) maze.setStateFor(turned, state)
}

/** Every cell of the first quarter can be reached without leaving it, and none is a dead end. */
function isBraided(maze: Maze, quarter: readonly Position[]): boolean {
  const alone = new Maze(maze.width, maze.height)
  const open = quarter.filter((cell) => maze.isPassable(cell.x, cell.y))
  for (const cell of open) alone.setStateFor(cell, 'OPEN')
  const distances = distancesFrom(alone, cornerCell(maze, 0))
  return open.every((cell) => distances[maze.indexOf(cell)] !== UNREACHABLE && maze.numOpenNeighbors(cell) > 1)
}

/**
 * A braided arena whose quarters are joined only beside the star, where no piece may go. So a way depends on one
 * corner's traps alone. Joined anywhere else, the quickest to wall off a door sends their victim through everyone's traps.
 */
function carve(side: number, random: Random): Puzzle {
  const maze = new Maze(side, side)
  const middle = middleCell(maze)
  const quarter = [...maze.cells.keys()]
    .map((cell) => maze.positionOf(cell))
    .filter((cell) => isInQuarter(maze, 0, cell) && cell.y < middle.y - 1 && (cell.x % 2 === 1 || cell.y % 2 === 1))
  const doors = [middle.x, middle.x - 2].map((x) => ({ x, y: middle.y - 1 }))
  for (const cell of [...quarter, ...doors, middle]) setTurns(maze, cell, 'OPEN')

  const passages = quarter.filter(({ x, y }) => (x + y) % 2 === 1)
  const nodeCount = quarter.length - passages.length
  let toClose = passages.length - (nodeCount - 1) - LOOPS
  for (const passage of random.shuffle(passages)) {
    if (toClose === 0) break
    setTurns(maze, passage, 'CLOSED')
    if (isBraided(maze, quarter)) toClose--
    else setTurns(maze, passage, 'OPEN')
  }
  return Puzzle.of(maze, cornerCell(maze, 0), middle)
}

/** How long a hard bot's walls make a way. */
function potentialOf(puzzle: Puzzle, random: Random): number {
  const progress = { 0: { corner: 0, hasStar: false, dealt: { ...CORNER_HAND, mud: 0 } } } as const
  let round: TrapRound = { puzzle, racers: [0], finishes: [], progress, items: {} }
  for (let next = nextPiece(round, 0, 'hard', random); next; next = nextPiece(round, 0, 'hard', random)) {
    round = withPieces(round, { [next.cell]: { piece: next.piece, by: 0 } })
  }
  return costOfWay(round.puzzle, victimOf(0))
}

/** Of a few arenas, the one that best rewards well-placed walls. */
export function carveTrapArena({ seed, racerCount }: PuzzleOptions): Puzzle {
  const random = new Random(seed)
  return Array.from({ length: CANDIDATES }, () => carve(sideFor(racerCount), random))
    .map((puzzle) => ({ puzzle, potential: potentialOf(puzzle, random) }))
    .reduce((a, b) => (b.potential > a.potential ? b : a)).puzzle
}
