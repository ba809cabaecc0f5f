import { Direction } from '@mazemates/model/direction'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import type { Position } from '@mazemates/model/position'
import { runSearch } from '@mazemates/model/search/searches'

/** Everyone walks this maze's trail. No cell comes twice, so a position tells which move it was, and none need carry a number. */
export const COURSE = { width: 99, height: 99, generator: 'backtracker', seed: 1 } as const

const puzzle = randomPuzzle(COURSE)
export const START = puzzle.getExplorerPosition() as Position
const cells = runSearch(puzzle.maze, START, puzzle.getGoal() as Position, { search: 'bfs' }).trail?.positions() ?? []

export const MOVES: readonly Direction[] = cells.slice(1).map((cell, step) => Direction.between(cells[step], cell))

const stepsByCell = new Int32Array(COURSE.width * COURSE.height).fill(-1)
for (const [steps, cell] of cells.entries()) stepsByCell[puzzle.maze.indexOf(cell)] = steps

/** How many moves lead to this cell, or -1 off the trail. */
export function movesTo({ x, y }: Position): number {
  return stepsByCell[y * COURSE.width + x] ?? -1
}
