import { Direction } from '@mazemates/model/direction'
import { type AnyMove, isTurn, Move } from '@mazemates/model/move'
import { Position } from '@mazemates/model/position'
import { canGo, type Ground, opensAhead, wayOnward } from './ground.ts'

/** A key that is let go sooner than this was a tap. */
export const HOLD_MS = 170
/** A key that goes down this soon after a running step carries the run on, with no wait. */
const MOMENTUM_MS = 160
/** How many cells before its corner a turn may be pressed: with the old key still down, and with it let go. */
const EARLY_CELLS = { held: 3, coasting: 1 }
/** How many cells of a run a swipe waits for its way to open. */
const SWIPE_PATIENCE = 6

interface Hold {
  /** The key or finger, since two may ask for one move. */
  readonly source: string
  readonly move: AnyMove
  readonly runsFrom: number
}

/** Turns presses, holds and swipes into one move at a time. It has no clock: times are passed in. */
export class Steering {
  /** Newest first. */
  private holds: Hold[] = []
  private presses: AnyMove[] = []
  private swipes: { readonly way: Direction; waited: number }[] = []
  /** Where the swiped run under way began. */
  private runOrigin: Position | null = null
  private ranAt = Number.NEGATIVE_INFINITY

  tap(move: AnyMove): void {
    this.presses.push(move)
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

  /** Forgets all but the keys that are still down. */
  dropPending(): void {
    this.presses = []
    this.swipes = []
    this.runOrigin = null
  }

  stop(): void {
    this.dropPending()
    this.holds = []
  }

  /** The move to make now, which the caller must make before it asks again. */
  next(ground: Ground, now: number): AnyMove | null {
    return this.nextPressed(ground, now) ?? this.nextSwiped(ground) ?? this.nextHeld(ground, now)
  }

  private nextPressed(ground: Ground, now: number): AnyMove | null {
    const [move] = this.presses
    if (!move) return null
    const way = Move.newDirection(move, ground.heading)
    const blocked = !canGo(ground, way)
    const carried = this.holds.some((hold) => Move.newDirection(hold.move, ground.heading) === ground.heading)
    const reach = carried ? EARLY_CELLS.held : EARLY_CELLS.coasting
    if (blocked && this.isRunning(now) && opensAhead(ground, way, reach)) {
      this.ranAt = now
      return ground.heading
    }
    this.presses.shift()
    if (!blocked && this.isRunning(now) && this.holds.length > 0) this.ranAt = now
    // A wall beside a runner is no reason to stop and bump.
    const runsPast = blocked && !isTurn(move) && this.presses.length === 0
    return runsPast ? (this.nextHeld(ground, now) ?? move) : move
  }

  private nextSwiped(ground: Ground): Direction | null {
    // A ring has no junction, so a run also ends where it began.
    const running = this.runOrigin && !Position.equals(this.runOrigin, ground.position)
    const onward = running ? wayOnward(ground) : null
    if (!onward) this.runOrigin = null
    const [swipe] = this.swipes
    if (!swipe) return onward
    if (canGo(ground, swipe.way)) {
      this.swipes.shift()
      this.runOrigin = ground.position
      return swipe.way
    }
    if (!onward || ++swipe.waited > SWIPE_PATIENCE) this.swipes.shift()
    return onward ?? swipe.way
  }

  /** The newest key whose way is open. An older one never undoes the newest's steps. */
  private nextHeld(ground: Ground, now: number): AnyMove | null {
    const wayOf = ({ move }: Hold): Direction => Move.newDirection(move, ground.heading)
    const hold = this.holds.find(
      (other) => canGo(ground, wayOf(other)) && wayOf(other) !== Direction.getOpposite(wayOf(this.holds[0])),
    )
    if (!hold || now < hold.runsFrom) return null
    this.ranAt = now
    return hold.move
  }

  private isRunning(now: number): boolean {
    return now - this.ranAt <= MOMENTUM_MS
  }
}
