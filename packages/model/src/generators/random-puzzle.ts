import { distancesFrom, farthestCell } from '../analysis/distances.ts'
import { OPEN } from '../maze.ts'
import { Puzzle } from '../puzzle.ts'
import { type CarveOptions, carve } from './generators.ts'

/** A carved maze that can be solved: it starts on the first open cell, with the goal on the cell farthest from it. */
export function randomPuzzle(options: CarveOptions): Puzzle {
  const maze = carve(options)
  const start = maze.positionOf(maze.cells.indexOf(OPEN))
  return Puzzle.of(maze, start, maze.positionOf(farthestCell(distancesFrom(maze, start))))
}
