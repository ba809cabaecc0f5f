import type { Puzzle } from '../../puzzle.ts'
import { isBestStep, type Measure, measuresOf } from '../../race/measure.ts'
import { type Corner, cornerCell, turnsOf } from '../arena/arena.ts'

// A corner's way is its cheapest trail to the star.

function measureOf(puzzle: Puzzle): Measure {
  const { steps, cost } = measuresOf(puzzle)
  return cost ?? steps
}

/** `UNREACHABLE` if the corner has no way. */
export function costOfWay(puzzle: Puzzle, corner: Corner): number {
  return measureOf(puzzle).toGoal[puzzle.maze.indexOf(cornerCell(puzzle.maze, corner))]
}

/** Its cells, from the corner to the star. Of equal ways, every corner gets the same one, turned. */
export function wayOf(puzzle: Puzzle, corner: Corner): number[] {
  const { maze } = puzzle
  const measure = measureOf(puzzle)
  const unturned = (cell: number): number => maze.indexOf(turnsOf(maze, maze.positionOf(cell))[(4 - corner) % 4])
  const way = [maze.indexOf(cornerCell(maze, corner))]
  for (let cell = way[0]; measure.toGoal[cell] > 0; way.push(cell)) {
    cell = maze
      .exitsOf(cell)
      .filter((next) => isBestStep(measure, cell, next))
      .sort((a, b) => unturned(a) - unturned(b))[0]
  }
  return way
}
