import { distancesFrom, farthestCell } from '@mazemates/model/analysis/distances'
import { OPEN } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'

export type Ends = Record<'start' | 'goal', Position>

/** Ends to offer where one is missing: each is as far as can be from the other. Null if there is nothing to offer. */
export function suggestEnds(puzzle: Puzzle): Ends | null {
  const { maze } = puzzle
  const [marked, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()]
  const firstOpen = maze.cells.indexOf(OPEN)
  if ((marked && goal) || firstOpen < 0) return null
  const farthestFrom = (cell: Position): Position => maze.positionOf(farthestCell(distancesFrom(maze, cell)))
  const start = marked ?? (goal ? farthestFrom(goal) : maze.positionOf(firstOpen))
  return { start, goal: goal ?? farthestFrom(start) }
}
