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
  private waiting: DatedStep[] = []

  constructor(
    private readonly rules: RoundKind,
    private readonly judge: Judge,
    round: RoundState,
  ) {
    for (const seat of [...round.racers, ...extrasOf(round)]) {
      this.cells.set(seat, round.puzzle.maze.indexOf(rules.startOf(round, seat)))
    }
  }

  note(step: DatedStep): void {
    this.waiting.push(step)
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
    return settled
  }

  private nextTime(): number {
    return this.waiting.reduce((earliest, { time }) => Math.min(earliest, time), this.judge.nextAt)
  }

  private makeSteps(time: number): { seat: number; from: number; to: number }[] {
    const due = this.waiting.filter((step) => step.time === time)
    this.waiting = this.waiting.filter((step) => step.time !== time)
    return due.map(({ seat, to }) => {
      const from = this.cells.get(seat) ?? to
      this.cells.set(seat, to)
      return { seat, from, to }
    })
  }
}
