import { CLOSED, type Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'

export interface Problem {
  readonly maze: Maze
  readonly start: Position
  readonly goal: Position
}

/** What keeps these cells from being a trail of the least cost, or null. */
export function whyNotCheapest({ maze, start, goal }: Problem, cells: ArrayLike<number>, least: number): string | null {
  if (cells[0] !== maze.indexOf(start)) return 'It does not begin at the start.'
  if (cells[cells.length - 1] !== maze.indexOf(goal)) return 'It does not end at the goal.'
  let cost = 0
  for (let at = 1; at < cells.length; at++) {
    if (maze.cells[cells[at]] === CLOSED) return 'It goes through a wall.'
    if (maze.grid.distance(cells[at - 1], cells[at]) !== 1) return 'It jumps.'
    cost += maze.costOf(cells[at])
  }
  return cost === least ? null : `It costs ${cost}, not ${least}.`
}
