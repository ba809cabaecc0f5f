import type { Maze } from '../maze.ts'
import { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { distancesFrom, UNREACHABLE } from './distances.ts'

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

const LEAST_MEDIUM_SCORE = 150
const LEAST_HARD_SCORE = 450

export interface Rating {
  /** The steps of a shortest trail, plus the decoys: the cells off it that look as if they might lead to a shorter one. */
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

/** These are the cells that even A* has to rule out. An open field has none, and nor has a lone corridor. */
function countDecoys(maze: Maze, distances: Int32Array, goal: Position): number {
  const steps = distances[maze.indexOf(goal)]
  const looksShorter = (cell: number): boolean =>
    distances[cell] !== UNREACHABLE && distances[cell] + Position.distance(maze.positionOf(cell), goal) < steps

  let decoys = 0
  for (let cell = 0; cell < distances.length; cell++) if (looksShorter(cell)) decoys++
  for (let cell = maze.indexOf(goal), left = steps - 1; left >= 0; left--) {
    cell = maze.exitsOf(cell).find((exit) => distances[exit] === left) as number
    if (looksShorter(cell)) decoys--
  }
  return decoys
}
