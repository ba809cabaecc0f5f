import { distancesFrom, farthestCell } from '../analysis/distances.ts'
import { type Maze, OPEN } from '../maze.ts'
import { Puzzle } from '../puzzle.ts'
import type { Ends } from './carver.ts'
import { type CarveOptions, GENERATORS, runCarver } from './generators.ts'

/**
 * A carved maze that can be solved. It starts on the first open cell, with the goal on the cell most steps from it,
 * unless the shape or the generator has ends of its own. Terrain moves neither.
 */
export function randomPuzzle(options: CarveOptions): Puzzle {
  const { maze, stencil } = runCarver(options)
  const { start, goal } = stencil?.ends ?? GENERATORS[options.generator].ends?.(maze) ?? farApartEnds(maze)
  return Puzzle.of(maze, start, goal)
}

function farApartEnds(maze: Maze): Ends {
  const start = maze.positionOf(maze.cells.indexOf(OPEN))
  return { start, goal: maze.positionOf(farthestCell(distancesFrom(maze, start))) }
}
