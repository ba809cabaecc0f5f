import type { Puzzle } from '@mazemates/model/puzzle'
import type { Run } from '@mazemates/protocol/race/commands'
import type { Placing } from '@mazemates/protocol/race/state'
import type { Board } from '../../board/board.ts'

/** A finished race, and the board to show it on. */
export interface PastRace {
  readonly board: Board
  readonly puzzle: Puzzle
  /** Winner first. */
  readonly placings: readonly Placing[]
  /** One for each placing, in the same order. */
  readonly runs: readonly Run[]
}
