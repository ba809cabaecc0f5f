import type { Puzzle } from '../../puzzle.ts'
import { isBestStep, type Measure, measuresOf } from '../../race/measure.ts'
import { type Corner, cornerCell } from '../arena/arena.ts'

// A corner's way is its cheapest trail to the star.

function measureOf(puzzle: Puzzle): Measure {
  const { steps, cost } = measuresOf(puzzle)
  return cost ?? steps
}

/** `UNREACHABLE` if the corner has no way. */
export function costOfWay(puzzle: Puzzle, corner: Corner): number {
  return measureOf(puzzle).toGoal[puzzle.maze.indexOf(cornerCell(puzzle.maze, corner))]
}

/** Its cells, from the corner to the star. */
export function wayOf(puzzle: Puzzle, corner: Corner): number[] {
  const { maze } = puzzle
  const measure = measureOf(puzzle)
  const way = [maze.indexOf(cornerCell(maze, corner))]
  for (let cell = way[0]; measure.toGoal[cell] > 0; way.push(cell)) {
    cell = maze.exitsOf(cell).find((next) => isBestStep(measure, cell, next)) as number
  }
  return way
}
