import { Direction } from '@mazemates/model/direction'
import { type AnyMove, isTurn, Move } from '@mazemates/model/move'
import { Position } from '@mazemates/model/position'
import { FLOOR_MS } from '@mazemates/model/step'
import { canGo, opensAhead, type Surroundings, stepMs, wayOnward } from './surroundings.ts'

/** A key that is let go sooner than this was a tap. */
export const HOLD_MS = 170
/** A key pressed up to this long after a running step has ended continues the run, without waiting for `HOLD_MS`. */
const MOMENTUM_MS = 60
/** How many cells before a corner the key for the turn may be pressed: with the running key held, and released. */
const EARLY_CELLS = { held: 3, coasting: 1 }
/** During a run, a swipe towards a wall waits this many cells for an opening on that side. */
const SWIPE_PATIENCE = 6
/** During a slow step, this many taps of one key may wait. More are impatience, and would overshoot on the far side. */
const REPEATS_WHILE_WADING = 2

interface Hold {
  /** Which key or finger is held. Two of them may ask for the same move. */
  readonly source: string
  readonly move: AnyMove
  /** The time at which the press becomes a hold, and the move starts to repeat. */
  readonly runsFrom: number
}

/** Turns presses, holds and swipes into one move at a time. It has no clock: times are passed in. */
export class Steering {
  /** Newest first. */
  private holds: Hold[] = []
  private presses: AnyMove[] = []
  private swipes: { readonly way: Direction; waited: number }[] = []
  /** The cell at which a swipe started the current run. */
  private runOrigin: Position | null = null
  private runningUntil = Number.NEGATIVE_INFINITY
  /** Whether the move under way is a step onto a costly cell. */
  private isWading = false

  tap(move: AnyMove): void {
    const repeats = this.presses.length - 1 - this.presses.findLastIndex((other) => other !== move)
    if (!this.isWading || isTurn(move) || repeats < REPEATS_WHILE_WADING) this.presses.push(move)
    this.swipes = []
    this.runOrigin = null
  }

  press(source: string, move: AnyMove, now: number): void {
    this.release(source)
    this.tap(move)
    if (isTurn(move)) return
    this.holds.unshift({ source, move, runsFrom: this.isRunning(now) ? now : now + HOLD_MS })
  }

  release(source: string): void {
    this.holds = this.holds.filter((hold) => hold.source !== source)
  }

  swipe(way: Direction): void {
    this.swipes = [...this.swipes.filter(({ waited }) => waited === 0), { way, waited: 0 }]
  }

  /** Forgets waiting presses and swipes, but not the keys that are still down. */
  dropPending(): void {
    this.presses = []
    this.swipes = []
    this.runOrigin = null
  }

  stop(): void {
    this.dropPending()
    this.holds = []
  }

  /** Returns the move to make now. The caller must make it before asking again. */
  next(around: Surroundings, now: number): AnyMove | null {
    const move = this.nextPressed(around, now) ?? this.nextSwiped(around) ?? this.nextHeld(around, now)
    const { floorMs = FLOOR_MS } = around
    this.isWading = move !== null && !isTurn(move) && stepMs(around, Move.newDirection(move, around.heading)) > floorMs
    return move
  }

  private nextPressed(around: Surroundings, now: number): AnyMove | null {
    const [move] = this.presses
    if (!move) return null
    const way = Move.newDirection(move, around.heading)
    const blocked = !canGo(around, way)
    const carried = this.holds.some((hold) => Move.newDirection(hold.move, around.heading) === around.heading)
    const reach = carried ? EARLY_CELLS.held : EARLY_CELLS.coasting
    if (blocked && this.isRunning(now) && opensAhead(around, way, reach)) {
      this.keepRunning(around, around.heading, now)
      return around.heading
    }
    this.presses.shift()
    if (!blocked && this.isRunning(now) && this.holds.length > 0) this.keepRunning(around, way, now)
    // A press towards a wall does not interrupt a run that a held key can continue.
    const runsPast = blocked && !isTurn(move) && this.presses.length === 0
    return runsPast ? (this.nextHeld(around, now) ?? move) : move
  }

  private nextSwiped(around: Surroundings): Direction | null {
    // A ring has no junction, so a run also ends where it began.
    const running = this.runOrigin && !Position.equals(this.runOrigin, around.position)
    const onward = running ? wayOnward(around) : null
    if (!onward) this.runOrigin = null
    const [swipe] = this.swipes
    if (!swipe) return onward
    if (canGo(around, swipe.way)) {
      this.swipes.shift()
      this.runOrigin = around.position
      return swipe.way
    }
    if (!onward || ++swipe.waited > SWIPE_PATIENCE) this.swipes.shift()
    return onward ?? swipe.way
  }

  /** The move of the newest held key whose way is open. A key opposite to the newest is ignored. */
  private nextHeld(around: Surroundings, now: number): AnyMove | null {
    const wayOf = ({ move }: Hold): Direction => Move.newDirection(move, around.heading)
    const hold = this.holds.find(
      (other) => canGo(around, wayOf(other)) && wayOf(other) !== Direction.getOpposite(wayOf(this.holds[0])),
    )
    if (!hold || now < hold.runsFrom) return null
    this.keepRunning(around, wayOf(hold), now)
    return hold.move
  }

  private keepRunning(around: Surroundings, way: Direction, now: number): void {
    this.runningUntil = now + stepMs(around, way) + MOMENTUM_MS
  }

  private isRunning(now: number): boolean {
    return now <= this.runningUntil
  }
}
