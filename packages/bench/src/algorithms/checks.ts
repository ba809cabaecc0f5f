import { analyze } from '@mazemates/model/analysis/analyze'
import { distancesFrom } from '@mazemates/model/analysis/distances'
import { CLOSED, Maze, OPEN } from '@mazemates/model/maze'
import { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import type { Problem } from './entrants.ts'

/** What is wrong with a trail, or null. */
export function whyNotTrail(
  { maze, start, goal }: Problem,
  cells: ArrayLike<number>,
  shortest: boolean,
): string | null {
  if (cells[0] !== maze.indexOf(start)) return 'It does not begin at the start.'
  if (cells[cells.length - 1] !== maze.indexOf(goal)) return 'It does not end at the goal.'
  for (let at = 1; at < cells.length; at++) {
    if (maze.cells[cells[at]] === CLOSED) return 'It goes through a wall.'
    if (!Position.isAdjacent(maze.positionOf(cells[at - 1]), maze.positionOf(cells[at]))) return 'It jumps.'
  }
  const tooLong = shortest && cells.length - 1 > distancesFrom(maze, start)[maze.indexOf(goal)]
  return tooLong ? 'It is not a shortest one.' : null
}

/** What keeps these cells from being one maze that fills its size and has no loop, or null. */
export function whyNotPerfect({ maze: { width, height } }: Problem, cells: ArrayLike<number>): string | null {
  const maze = new Maze(width, height, Uint8Array.from(cells))
  if (maze.count('OPEN') < cells.length / 3) return 'Too little of it is open.'
  const { loops, pockets } = analyze(Puzzle.of(maze, maze.positionOf(maze.cells.indexOf(OPEN)), null))
  return loops + pockets > 0 ? `It has ${loops} loops and ${pockets} pockets.` : null
}
