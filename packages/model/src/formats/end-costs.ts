import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { FLOOR_COST } from '../terrain.ts'
import { END_COST_LABELS } from './labels.ts'

/** The costs of the cells under the start and the goal, which a letter or a colour hides. */
export type EndCosts = Record<'start' | 'goal', number>

export function endCostsOf(puzzle: Puzzle): EndCosts {
  const costUnder = (end: Position | null): number => (end ? puzzle.getCostFor(end) : FLOOR_COST)
  return { start: costUnder(puzzle.getExplorerPosition()), goal: costUnder(puzzle.getGoal()) }
}

/** Such as "Goal costs 4", for each end that is not on plain floor. */
export function describeEndCosts(puzzle: Puzzle): string[] {
  const costs = endCostsOf(puzzle)
  const onTerrain = (['start', 'goal'] as const).filter((end) => costs[end] > FLOOR_COST)
  return onTerrain.map((end) => `${END_COST_LABELS[end]} ${costs[end]}`)
}

export function setEndCosts(maze: Maze, start: Position | null, goals: readonly Position[], costs: EndCosts): void {
  if (start) maze.setCostFor(start, costs.start)
  for (const goal of goals) maze.setCostFor(goal, costs.goal)
}
