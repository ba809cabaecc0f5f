import { costsTo, UNREACHABLE } from '../analysis/distances.ts'
import type { Puzzle } from '../puzzle.ts'

/** What one player runs: a puzzle that no longer changes, in fog or not. */
export interface Course {
  readonly puzzle: Puzzle
  readonly fog: boolean
}

/** The reason why nobody can run this puzzle, or null. */
export function whyNotRun(puzzle: Puzzle): string | null {
  const start = puzzle.getExplorerPosition()
  const goal = puzzle.getGoal()
  if (!start || !goal) return `This maze has no ${start ? 'goal' : 'start'}, so it cannot be played.`
  const cost = costsTo(puzzle.maze, goal)[puzzle.maze.indexOf(start)]
  if (cost === UNREACHABLE) return 'This maze has no trail from its start to its goal, so it cannot be played.'
  return cost === 0 ? 'This maze starts on its goal, so it cannot be played.' : null
}

/** Tells courses apart by all that a run depends on. Browsers store it, so it must never change. */
export function fingerprintOf({ puzzle, fog }: Course): string {
  const { maze } = puzzle
  const ends = [puzzle.getExplorerPosition(), puzzle.getGoal()].map((end) => (end ? maze.indexOf(end) : -1))
  let hash = 0x811c9dc5
  for (let cell = 0; cell < maze.cells.length; cell++) {
    hash = Math.imul(hash ^ (maze.isPassableAt(cell) ? maze.costOf(cell) : 0), 0x01000193)
    hash ^= hash >>> 15
  }
  return [maze.width, maze.height, ...ends, Number(fog), (hash >>> 0).toString(36)].join('.')
}
