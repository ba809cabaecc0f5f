/** The score of a mouse that never reached the goal. */
const UNSOLVED_SCORE = 2000
const RESET_PENALTY = 15

/** Distances are in squares. */
export interface Effort {
  distance: number
  effectiveDistance: number
  turns: number
}

function noEffort(): Effort {
  return { distance: 0, effectiveDistance: 0, turns: 0 }
}

function costOf({ turns, effectiveDistance }: Effort): number {
  return turns + effectiveDistance
}

/** The score of mms, as its README gives it. An attempt, which mms calls a run, goes from the start to the goal. */
export class Scorecard {
  readonly total = noEffort()
  current = noEffort()
  best: Effort | null = null
  isAttempting = false
  private penalty = 0

  /** Lower is better. */
  get score(): number {
    // Summed in tenths, which keeps 12.3 from becoming 12.299999999999999.
    return this.best ? (10 * costOf(this.best) + costOf(this.total)) / 10 : UNSOLVED_SCORE
  }

  beginAttempt(): void {
    this.current = { ...noEffort(), effectiveDistance: this.penalty }
    this.total.effectiveDistance += this.penalty
    this.penalty = 0
    this.isAttempting = true
  }

  /** In one move, each square after the second counts a half. */
  addMove(squares: number): void {
    for (const effort of this.counting()) {
      effort.distance += squares
      effort.effectiveDistance += squares > 2 ? squares / 2 + 1 : squares
    }
  }

  addTurn(): void {
    for (const effort of this.counting()) effort.turns++
  }

  finishAttempt(): void {
    if (!this.best || costOf(this.current) < costOf(this.best)) this.best = { ...this.current }
    this.isAttempting = false
  }

  abandonAttempt(): void {
    this.isAttempting = false
  }

  /** The next attempt pays for it. */
  addReset(): void {
    this.penalty = RESET_PENALTY
    this.abandonAttempt()
  }

  private counting(): Effort[] {
    return this.isAttempting ? [this.total, this.current] : [this.total]
  }
}
