import { extrasOf, joinOutcomes, withOutcome } from './outcome.ts'
import type { Judge, Outcome, RoundKind, RoundState } from './round-kind.ts'

/** A racer is on the cell `to` from this time on. */
export interface DatedStep {
  readonly seat: number
  readonly to: number
  readonly time: number
}

/** Holds steps back until no earlier one can still arrive, and then shows them to a round's judge in order of date. */
export class Contacts {
  private readonly cells = new Map<number, number>()
  /** Earliest first. */
  private readonly waiting: DatedStep[] = []
  private settledTo = 0

  constructor(
    private readonly rules: RoundKind,
    private readonly judge: Judge,
    round: RoundState,
  ) {
    for (const seat of [...round.racers, ...extrasOf(round)]) {
      this.cells.set(seat, round.puzzle.maze.indexOf(rules.startOf(round, seat)))
    }
  }

  /** If the server itself stalls, a step may be dated before what is settled. It then counts from that time on. */
  note(step: DatedStep): void {
    const time = Math.max(step.time, this.settledTo)
    let place = this.waiting.length
    while (place > 0 && this.waiting[place - 1].time > time) place--
    this.waiting.splice(place, 0, { ...step, time })
  }

  /** All that happened before this time, or null if nothing did. */
  settleBefore(limit: number, before: RoundState): Outcome | null {
    let round = before
    let settled: Outcome | null = null
    for (let time = this.nextTime(); time < limit; time = this.nextTime()) {
      const outcome = this.judge.settle(round, { time, steps: this.makeSteps(time), cells: this.cells })
      if (!outcome) continue
      round = withOutcome(this.rules, round, outcome)
      settled = settled ? joinOutcomes(settled, outcome) : outcome
    }
    this.settledTo = Math.max(this.settledTo, limit)
    return settled
  }

  private nextTime(): number {
    return Math.min(this.waiting[0]?.time ?? Number.POSITIVE_INFINITY, this.judge.nextAt)
  }

  private makeSteps(time: number): { seat: number; from: number; to: number }[] {
    const later = this.waiting.findIndex((step) => step.time > time)
    const due = this.waiting.splice(0, later < 0 ? this.waiting.length : later)
    return due.map(({ seat, to }) => {
      const from = this.cells.get(seat) ?? to
      this.cells.set(seat, to)
      return { seat, from, to }
    })
  }
}
