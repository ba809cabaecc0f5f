import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { FLOOR_COST } from '../terrain.ts'

/** The costs of the cells under the start and the goal, which a letter or a colour hides. */
export type EndCosts = Record<'start' | 'goal', number>

export function endCostsOf(puzzle: Puzzle): EndCosts {
  const costUnder = (end: Position | null): number => (end ? puzzle.getCostFor(end) : FLOOR_COST)
  return { start: costUnder(puzzle.getExplorerPosition()), goal: costUnder(puzzle.getGoal()) }
}

export function setEndCosts(maze: Maze, start: Position | null, goals: readonly Position[], costs: EndCosts): void {
  if (start) maze.setCostFor(start, costs.start)
  for (const goal of goals) maze.setCostFor(goal, costs.goal)
}

/** One cell shows only one letter or colour, so the start then hides the goal. */
export function isGoalOnStart(puzzle: Puzzle): boolean {
  const start = puzzle.getExplorerPosition()
  return start !== null && puzzle.isGoalAt(start)
}
