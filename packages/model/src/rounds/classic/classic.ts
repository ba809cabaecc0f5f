import type { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import { createBot } from '../../race/bots.ts'
import { lengthOfWalk, measuresOf } from '../../race/measure.ts'
import { countWasted } from '../../race/review.ts'
import { FLOOR_MS } from '../../step.ts'
import { msLeftAfterFinish, rankByFinish } from '../ranking.ts'
import type { RoundKind, RoundState } from '../round-kind.ts'
import { racePuzzle } from './race-puzzle.ts'

/** How far the goal is from this cell. */
export function remainingFrom(puzzle: Puzzle, position: Position): { left: number; costLeft?: number } {
  const { steps, cost } = measuresOf(puzzle)
  const cell = puzzle.maze.indexOf(position)
  return { left: steps.toGoal[cell], ...(cost && { costLeft: cost.toGoal[cell] }) }
}

const startOf = ({ puzzle }: RoundState): Position => puzzle.getExplorerPosition() as Position

/** Everyone starts on one cell, and the first to the goal wins. */
export const classic: RoundKind<never, never> = {
  label: 'Classic',
  rule: 'First to the star',
  floorMs: FLOOR_MS,
  countdownMs: 3000,
  leastRacers: 1,
  takesBuiltMaze: true,
  takesFog: true,
  makePuzzle: racePuzzle,
  startOf,
  afterStep: () => null,
  isFinish: ({ puzzle }, _seat, cell) => puzzle.isGoalAt(cell),

  msLeftAfterFinish,

  rank: (round) =>
    rankByFinish(round, (seat) => {
      const position = round.positions.get(seat)
      return position ? remainingFrom(round.puzzle, position) : { left: null }
    }),

  review(round, runs) {
    const { puzzle } = round
    const { steps, cost } = measuresOf(puzzle)
    const best = remainingFrom(puzzle, startOf(round))
    return {
      shortest: best.left,
      wasted: runs.map(({ cells }) => countWasted(cells, steps)),
      ...(cost && {
        cheapest: best.costLeft,
        costs: runs.map(({ cells }) => ({ cost: lengthOfWalk(cost, cells), costWasted: countWasted(cells, cost) })),
      }),
    }
  },

  createBot,
}
