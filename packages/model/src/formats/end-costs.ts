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
