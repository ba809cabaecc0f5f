import { UNREACHABLE } from '../../analysis/distances.ts'
import type { Maze } from '../../maze.ts'
import type { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import { CORNERS, type Corner, cornerCell, middleCell } from '../arena/arena.ts'
import { handOf, type PieceName, reshape, type TrapRound } from './pieces.ts'
import { cornerOf, isInQuarter, victimOf } from './quarters.ts'
import { costOfWay } from './ways.ts'

/** No piece goes this near a start or the star, counted straight through any wall. */
const CLEAR_STEPS = 2

type CellFault = 'outside' | 'occupied' | 'wall' | 'too-close'
export type PlacingFault = CellFault | 'none-left' | 'cuts-off'

function isTooClose(maze: Maze, corner: Corner, cell: number): boolean {
  const ends = [cornerCell(maze, corner), middleCell(maze)]
  return ends.some((end) => maze.grid.distance(cell, maze.indexOf(end)) <= CLEAR_STEPS)
}

function faultOfCell({ puzzle: { maze }, items }: TrapRound, victim: Corner, cell: Position): CellFault | null {
  if (!isInQuarter(maze, victim, cell)) return 'outside'
  const index = maze.indexOf(cell)
  if (items[index]) return 'occupied'
  if (!maze.isPassableAt(index)) return 'wall'
  return isTooClose(maze, victim, index) ? 'too-close' : null
}

/** The open cells of a corner's quarter that are too close to its start or the star. */
export function cellsKeptClear(maze: Maze, corner: Corner): number[] {
  return [...maze.cells.keys()].filter(
    (cell) =>
      maze.isPassableAt(cell) && isTooClose(maze, corner, cell) && isInQuarter(maze, corner, maze.positionOf(cell)),
  )
}

/** The cells on which this seat may put mud, and a wall too unless it would cut a corner off. */
export function freeCells(round: TrapRound, seat: number): number[] {
  const { maze } = round.puzzle
  const victim = victimOf(cornerOf(round, seat))
  return [...maze.cells.keys()].filter(
    (cell) => maze.isPassableAt(cell) && !faultOfCell(round, victim, maze.positionOf(cell)),
  )
}

export function cornersCutOff(puzzle: Puzzle): Corner[] {
  return CORNERS.filter((corner) => costOfWay(puzzle, corner) === UNREACHABLE)
}

/** What is wrong with this seat putting this piece here, or null. */
export function faultOfPlacing(round: TrapRound, seat: number, piece: PieceName, cell: Position): PlacingFault | null {
  if (handOf(round, seat)[piece] === 0) return 'none-left'
  const fault = faultOfCell(round, victimOf(cornerOf(round, seat)), cell)
  if (fault) return fault
  const after = reshape(round.puzzle, { [round.puzzle.maze.indexOf(cell)]: { piece } })
  return cornersCutOff(after).length > 0 ? 'cuts-off' : null
}
