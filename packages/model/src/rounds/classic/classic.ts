import type { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import { createBot } from '../../race/bots.ts'
import { lengthOfWalk, measuresOf } from '../../race/measure.ts'
import { countWasted } from '../../race/review.ts'
import { FLOOR_MS } from '../../step.ts'
import { rankByFinish } from '../ranking.ts'
import type { RoundKind } from '../round-kind.ts'
import { racePuzzle } from './race-puzzle.ts'

const POINTS_BY_RANK = [10, 8, 6, 5, 4, 3, 2]
/** Nobody wants to wait the whole grace time for bots alone. */
const BOTS_GRACE_MS = 3000

/** How far the goal is from this cell. */
export function remainingFrom(puzzle: Puzzle, position: Position): { left: number; costLeft?: number } {
  const { steps, cost } = measuresOf(puzzle)
  const cell = puzzle.maze.indexOf(position)
  return { left: steps.toGoal[cell], ...(cost && { costLeft: cost.toGoal[cell] }) }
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
      return position ? remainingFrom(round.puzzle, position) : { left: null }
    }),

  // Every finisher gets at least one point.
  pointsFor: ({ rank, time }) => (time === null ? 0 : (POINTS_BY_RANK[rank - 1] ?? 1)),

  review(puzzle, runs) {
    const { steps, cost } = measuresOf(puzzle)
    const best = remainingFrom(puzzle, startOf(puzzle))
    return {
      shortest: best.left,
      wasted: runs.map((cells) => countWasted(cells, steps)),
      ...(cost && {
        cheapest: best.costLeft,
        costs: runs.map((cells) => ({ cost: lengthOfWalk(cost, cells), costWasted: countWasted(cells, cost) })),
      }),
    }
  },

  createBot,
}
