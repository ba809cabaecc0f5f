import type { AnyMove } from '../move.ts'
import { isTurn } from '../move.ts'
import type { Puzzle } from '../puzzle.ts'
import type { Run } from '../race/review.ts'
import { classic } from '../rounds/classic/classic.ts'
import type { RoundState } from '../rounds/round-kind.ts'
import { type Pose, stepFrom } from '../step.ts'

const SEAT = 0

export interface TimedMove {
  readonly move: AnyMove
  /** When it begins, in whole milliseconds after the start. */
  readonly at: number
}

/** The only racer in a Classic round, and their run so far. */
export class Runner implements Run {
  pose: Pose
  /** What its steps have cost. With no terrain, that is their number. */
  cost = 0
  readonly cells: number[]
  readonly times = [0]
  /** Only those that reached another cell, as compass moves. They are enough to run it again. */
  readonly moves: TimedMove[] = []
  private readonly round: RoundState<never, never>

  constructor(readonly puzzle: Puzzle) {
    this.round = { puzzle, racers: [SEAT], finishes: [], progress: {}, items: {} }
    this.pose = { position: classic.startOf(this.round, SEAT), heading: puzzle.getExplorerHeading() ?? 'SOUTH' }
    this.cells = [puzzle.maze.indexOf(this.pose.position)]
  }

  /** When its last step ends. */
  get time(): number {
    return this.times[this.times.length - 1]
  }

  get hasFinished(): boolean {
    return classic.isFinish(this.round, SEAT, this.pose.position)
  }

  /** Returns whether it reached another cell. The move must not begin before `time`. */
  make({ move, at }: TimedMove): boolean {
    const { maze } = this.puzzle
    const { position, heading, ms } = stepFrom(maze, this.pose, move, classic.floorMs)
    this.pose = { position, heading }
    if (ms === 0) return false
    this.cost += maze.getCostFor(position)
    this.cells.push(maze.indexOf(position))
    this.times.push(at + ms)
    this.moves.push({ move: heading, at })
    return true
  }
}

export type CheckedRun = { readonly ok: true; readonly run: Runner } | { readonly ok: false; readonly fault: string }

/** Runs the moves by the rules. A fault completes the sentence "The run …". */
export function checkMoves(puzzle: Puzzle, moves: readonly TimedMove[]): CheckedRun {
  const run = new Runner(puzzle)
  for (const timed of moves) {
    if (run.hasFinished) return { ok: false, fault: 'goes on past the goal' }
    if (!Number.isSafeInteger(timed.at) || timed.at < run.time) {
      return { ok: false, fault: 'is faster than the rules allow' }
    }
    if (!run.make(timed) && !isTurn(timed.move)) return { ok: false, fault: 'walks through a wall' }
  }
  return { ok: true, run }
}

/** Like `checkMoves`, for a run that must also end on the goal. */
export function checkRun(puzzle: Puzzle, moves: readonly TimedMove[]): CheckedRun {
  const checked = checkMoves(puzzle, moves)
  return checked.ok && !checked.run.hasFinished ? { ok: false, fault: 'does not reach the goal' } : checked
}
