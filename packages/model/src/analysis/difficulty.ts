import type { Maze } from '../maze.ts'
import { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { costsFrom, costsTo, UNREACHABLE } from './distances.ts'

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export const LEAST_MEDIUM_SCORE = 150
export const LEAST_HARD_SCORE = 450

export interface Rating {
  /** The cost of a cheapest trail, plus the decoys: the cells off that trail that look just as promising. */
  readonly score: number
  readonly difficulty: Difficulty
}

/** Null without a start, a goal, or a trail between them. Pass the costs from the start if you have them. */
export function rateDifficulty(puzzle: Puzzle, fromStart?: Int32Array): Rating | null {
  const { maze } = puzzle
  const start = puzzle.getExplorerPosition()
  const goal = puzzle.getGoal()
  if (!start || !goal) return null
  const costs = fromStart ?? costsFrom(maze, start)
  const cost = costs[maze.indexOf(goal)]
  if (cost === UNREACHABLE) return null
  const score = cost + countDecoys(maze, costs, goal)
  if (score < LEAST_MEDIUM_SCORE) return { score, difficulty: 'easy' }
  return { score, difficulty: score < LEAST_HARD_SCORE ? 'medium' : 'hard' }
}

/** A decoy is on no cheapest trail, but would be with only floor between it and the goal. An empty field has none. */
function countDecoys(maze: Maze, fromStart: Int32Array, goal: Position): number {
  const toGoal = costsTo(maze, goal)
  const cost = fromStart[maze.indexOf(goal)]
  let decoys = 0
  for (let cell = 0; cell < fromStart.length; cell++) {
    const costLeft = cost - fromStart[cell]
    if (toGoal[cell] > costLeft && Position.distance(maze.positionOf(cell), goal) <= costLeft) decoys++
  }
  return decoys
}
