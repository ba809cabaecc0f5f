import type { Difficulty } from '../analysis/difficulty.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import type { BotOptions, BotStep } from '../race/bots.ts'
import type { Random } from '../random.ts'

// In this file a time is in milliseconds after the start, and a cell that is a number is an index.

/** A round's own characters, such as minotaurs, walk under ids from here on. No seat has one. */
export const FIRST_EXTRA = 1000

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
  /** The fewest steps in which they could finish. Null where fog hides it, or the round has no finish. */
  readonly left: number | null
  /** The least cost at which they could finish. Only on terrain, where it ranks those who have not finished. */
  readonly costLeft?: number
  /** Only in a round that is won by score. */
  readonly score?: number
}

/** What a kind of round remembers of each racer and extra, such as the corners that they have touched. Plain data. */
export type ProgressBySeat<Progress = unknown> = Readonly<Record<number, Progress | undefined>>
/** What lies on the maze, such as gems. Plain data. */
export type ItemsByCell<Item = unknown> = Readonly<Record<number, Item | undefined>>

/** All that the rules may read of a round, and everyone is sent all of it. Racers are named by seat. */
export interface RoundState<Progress = unknown, Item = unknown> {
  readonly puzzle: Puzzle
  readonly racers: readonly number[]
  /** Fastest first. */
  readonly finishes: readonly Finish[]
  readonly progress: ProgressBySeat<Progress>
  readonly items: ItemsByCell<Item>
}

/** A change to a round. What it does not name stays as it is, and a null item is taken away. */
export interface Outcome<Progress = unknown, Item = unknown> {
  readonly progress?: ProgressBySeat<Progress>
  readonly items?: ItemsByCell<Item | null>
}

/** What a player's screen shows at one time. A bot is given no more. */
export interface Seen<Progress = unknown, Item = unknown> extends RoundState<Progress, Item> {
  /** It lacks those whose place the asker cannot judge, as in fog. */
  readonly positions: ReadonlyMap<number, Position>
  readonly time: number
}

export interface Racer {
  readonly seat: number
  readonly isBot: boolean
}

/** Where a racer went: cells from the start on, and the time at which each was reached. */
export interface Run {
  readonly seat: number
  readonly cells: number[]
  readonly times: number[]
}

export interface RunsReview {
  /** The fewest steps in which a racer could have finished, or 0 if the round has no finish. */
  readonly shortest: number
  /** For each run, the steps of its wrong turns. */
  readonly wasted: readonly number[]
  /** Only on terrain: the least cost at which a racer could have finished. */
  readonly cheapest?: number
  /** Only on terrain: for each run, its cost, and how much of that was wasted. */
  readonly costs?: readonly { readonly cost: number; readonly costWasted: number }[]
}

/** Something that a racer did, which may earn an award at the end of a match. */
export interface Feat {
  /** Such as "Best trap". */
  readonly award: string
  readonly seat: number
  /** Of two feats for one award, the larger wins. */
  readonly size: number
  /** A few words that name nobody, such as "added 24 to a trail". */
  readonly detail: string
}

/** Everyone's place at one time, once all steps with that date are made. */
export interface Moment {
  readonly time: number
  /** The steps with exactly this date. */
  readonly steps: readonly { readonly seat: number; readonly from: number; readonly to: number }[]
  readonly cells: ReadonlyMap<number, number>
}

/** Decides who reached what first. It sees moments in order of date, and may hold what players must not know yet. */
export interface Judge<Progress = unknown, Item = unknown> {
  /** The next time at which something happens even if nobody steps, or Infinity. Settling that moment must move it on. */
  readonly nextAt: number
  settle(round: RoundState<Progress, Item>, moment: Moment): Outcome<Progress, Item> | null
}

export interface RoundBotOptions extends BotOptions {
  readonly seat: number
}

export interface RoundBot<Progress = unknown, Item = unknown> {
  /** Its next step from where it stands. */
  next(at: Position, seen: Seen<Progress, Item>): BotStep
}

export interface PuzzleOptions {
  readonly difficulty: Difficulty
  readonly seed: number
  readonly terrain?: boolean
  readonly racerCount: number
}

/** The rules of one kind of round. They do no I/O, so the server and the page run the same ones. */
export interface RoundKind<Progress = unknown, Item = unknown> {
  readonly label: string
  /** One sentence, for its card. */
  readonly rule: string
  /** How long a step onto plain floor takes a racer, and an extra. */
  readonly floorMs: number
  readonly extraFloorMs?: number
  /** Before the start, the maze is first prepared by its racers, and then counted down to. */
  readonly preparingMs?: number
  readonly countdownMs: number
  /** Without one, the room's set-up gives the limit. */
  readonly limitMs?: number
  /** Bots make up this number. */
  readonly leastRacers: number
  /** Whether the room's set-up may give it the built maze, and fog. */
  readonly takesBuiltMaze: boolean
  readonly takesFog: boolean

  makePuzzle(options: PuzzleOptions): Puzzle
  /** How the round stands before it starts. Any id from FIRST_EXTRA on that gets progress is an extra. */
  deal?(puzzle: Puzzle, racers: readonly Racer[], random: Random): Outcome<Progress, Item>
  startOf(round: RoundState<Progress, Item>, seat: number): Position
  /** For items that change the maze: a copy of the puzzle, with these put on or taken off. */
  reshape?(puzzle: Puzzle, items: ItemsByCell<Item | null>): Puzzle

  /** What a racer's step causes whatever the others do, so that it need not wait for their late steps. */
  afterStep(round: RoundState<Progress, Item>, seat: number, cell: Position): Outcome<Progress, Item> | null
  /** Whether a racer who stands on this cell has finished. It is asked after `afterStep`. */
  isFinish(round: RoundState<Progress, Item>, seat: number, cell: Position): boolean
  createJudge?(round: RoundState<Progress, Item>, random: Random): Judge<Progress, Item>
  /** The next time after this one at which something that everyone has been told of comes about, or Infinity. */
  nextChangeAt?(round: RoundState<Progress, Item>, time: number): number
  /** Whether what the judge has settled leaves nothing to play for. */
  isOver?(round: RoundState<Progress, Item>): boolean
  /** The most that the round may go on after this finish. It also ends at its limit, or once nobody is racing. */
  msLeftAfterFinish(finisher: Racer, stillRacing: readonly Racer[], graceMs: number): number

  /** Leader first. */
  rank(seen: Seen<Progress, Item>): Standing[]
  /** By seat, the share from 0 to 1 that gives a match's points, if that is not the share of the field that they beat. */
  sharesOf?(round: RoundState<Progress, Item>, standings: readonly Standing[]): Map<number, number>
  /** The runs are in the order of the racers. */
  review(round: RoundState<Progress, Item>, runs: readonly Run[]): RunsReview
  featsOf?(round: RoundState<Progress, Item>, runs: readonly Run[]): Feat[]
  createBot(options: RoundBotOptions): RoundBot<Progress, Item>
}
