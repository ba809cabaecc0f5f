import { distancesFrom } from '../../analysis/distances.ts'
import type { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import { createBot } from '../../race/bots.ts'
import { countWasted } from '../../race/review.ts'
import { FLOOR_MS } from '../../step.ts'
import { rankByFinish } from '../ranking.ts'
import type { RoundKind } from '../round-kind.ts'
import { racePuzzle } from './race-puzzle.ts'

const POINTS_BY_RANK = [10, 8, 6, 5, 4, 3, 2]
/** Nobody wants to wait the whole grace time for bots alone. */
const BOTS_GRACE_MS = 3000

// A round's maze never changes, and live standings ask for its distances after every move.
const distances = new WeakMap<Puzzle, Int32Array>()

/** The fewest steps to the goal from each cell, by index. */
export function stepsToGoal(puzzle: Puzzle): Int32Array {
  const known = distances.get(puzzle) ?? distancesFrom(puzzle.maze, puzzle.getGoal() as Position)
  distances.set(puzzle, known)
  return known
}

const startOf = (puzzle: Puzzle): Position => puzzle.getExplorerPosition() as Position

/** Everyone starts on one cell, and the first to the goal wins. */
export const classic: RoundKind<never> = {
  label: 'Classic',
  floorMs: FLOOR_MS,
  takesBuiltMaze: true,
  makePuzzle: racePuzzle,
  startOf,
  afterStep: () => null,
  isFinish: ({ puzzle }, _seat, cell) => puzzle.isGoalAt(cell),

  msLeftAfterFinish(finisher, stillRacing, graceMs) {
    // A bot's finish does not hurry people who are still finding their way.
    if (finisher.isBot) return Number.POSITIVE_INFINITY
    return stillRacing.every(({ isBot }) => isBot) ? BOTS_GRACE_MS : graceMs
  },

  rank: (round, positions) =>
    rankByFinish(round, (seat) => {
      const position = positions.get(seat)
      return position ? stepsToGoal(round.puzzle)[round.puzzle.maze.indexOf(position)] : null
    }),

  // Every finisher gets at least one point.
  pointsFor: ({ rank, time }) => (time === null ? 0 : (POINTS_BY_RANK[rank - 1] ?? 1)),

  review: (puzzle, runs) => ({
    shortest: stepsToGoal(puzzle)[puzzle.maze.indexOf(startOf(puzzle))],
    wasted: runs.map((cells) => countWasted(cells, stepsToGoal(puzzle))),
  }),

  createBot,
}
