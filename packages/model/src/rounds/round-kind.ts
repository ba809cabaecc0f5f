import type { Difficulty } from '../analysis/difficulty.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import type { Bot, BotOptions } from '../race/bots.ts'

export interface Finish {
  readonly seat: number
  /** Milliseconds after the start. */
  readonly time: number
}

export interface Standing {
  readonly seat: number
  /** From 1. Racers who tie share a rank. */
  readonly rank: number
  /** Null for a racer who has not finished. */
  readonly time: number | null
  /** The fewest steps from where they are to the goal, or null where fog hides it. */
  readonly left: number | null
  /** The cost of a cheapest trail from where they are. Only on terrain, where it ranks those who have not finished. */
  readonly costLeft?: number
}

/** What a kind of round remembers of each racer, by seat, such as the corners that they have touched. Plain data. */
export type ProgressBySeat<Progress = unknown> = Readonly<Record<number, Progress | undefined>>

/** All that the rules may read of a round. Racers are named by seat. */
export interface RoundState<Progress = unknown> {
  readonly puzzle: Puzzle
  readonly racers: readonly number[]
  /** Fastest first. */
  readonly finishes: readonly Finish[]
  readonly progress: ProgressBySeat<Progress>
}

export interface Racer {
  readonly isBot: boolean
}

export interface RunsReview {
  /** The fewest steps in which a racer could have finished. */
  readonly shortest: number
  /** For each run, the steps of its wrong turns. */
  readonly wasted: readonly number[]
  /** Only on terrain: the least cost at which a racer could have finished. */
  readonly cheapest?: number
  /** Only on terrain: for each run, its cost, and how much of that was wasted. */
  readonly costs?: readonly { readonly cost: number; readonly costWasted: number }[]
}

/** The rules of one kind of round. They are pure functions, so the server and the page run the same ones. */
export interface RoundKind<Progress = unknown> {
  readonly label: string
  /** How long a step onto plain floor takes. */
  readonly floorMs: number
  /** Whether it can also be run on the maze that the room has built. */
  readonly takesBuiltMaze: boolean
  makePuzzle(options: { readonly difficulty: Difficulty; readonly seed: number; readonly terrain?: boolean }): Puzzle
  /** Where a racer starts, by their place among the racers, from 0. */
  startOf(puzzle: Puzzle, place: number): Position
  /** What a racer's step onto a cell causes: new progress for any racers, or null for none. */
  afterStep(round: RoundState<Progress>, seat: number, cell: Position): ProgressBySeat<Progress> | null
  /** Whether a racer who stands on this cell has finished. It is asked after `afterStep`. */
  isFinish(round: RoundState<Progress>, seat: number, cell: Position): boolean
  /** The most that the round may go on after this finish. It also ends at its limit, or once nobody is racing. */
  msLeftAfterFinish(finisher: Racer, stillRacing: readonly Racer[], graceMs: number): number
  /** Leader first. `positions` lacks the racers whose place the asker cannot judge, as in fog. */
  rank(round: RoundState<Progress>, positions: ReadonlyMap<number, Position>): Standing[]
  pointsFor(standing: Standing): number
  /** Each run is the indices of the cells that a racer stood on. */
  review(puzzle: Puzzle, runs: readonly (readonly number[])[]): RunsReview
  createBot(options: BotOptions): Bot<Progress>
}
