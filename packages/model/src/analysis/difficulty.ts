import type { Maze } from '../maze.ts'
import { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { distancesFrom, UNREACHABLE } from './distances.ts'

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

const LEAST_MEDIUM_SCORE = 150
const LEAST_HARD_SCORE = 450

export interface Rating {
  /** The steps of a shortest trail, plus the decoys: the cells off that trail that look just as promising. */
  readonly score: number
  readonly difficulty: Difficulty
}

/** Null without a start, a goal, or a trail between them. Pass the distances from the start if you have them. */
export function rateDifficulty(puzzle: Puzzle, fromStart?: Int32Array): Rating | null {
  const { maze } = puzzle
  const start = puzzle.getExplorerPosition()
  const goal = puzzle.getGoal()
  if (!start || !goal) return null
  const distances = fromStart ?? distancesFrom(maze, start)
  const steps = distances[maze.indexOf(goal)]
  if (steps === UNREACHABLE) return null
  const score = steps + countDecoys(maze, distances, goal)
  if (score < LEAST_MEDIUM_SCORE) return { score, difficulty: 'easy' }
  return { score, difficulty: score < LEAST_HARD_SCORE ? 'medium' : 'hard' }
}

/** A decoy is on no shortest trail, but would be if no wall stood between it and the goal. An open field has none. */
function countDecoys(maze: Maze, fromStart: Int32Array, goal: Position): number {
  const toGoal = distancesFrom(maze, goal)
  const steps = fromStart[maze.indexOf(goal)]
  let decoys = 0
  for (let cell = 0; cell < fromStart.length; cell++) {
    const stepsLeft = steps - fromStart[cell]
    if (toGoal[cell] > stepsLeft && Position.distance(maze.positionOf(cell), goal) <= stepsLeft) decoys++
  }
  return decoys
}
