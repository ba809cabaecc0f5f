import type { Puzzle } from '../puzzle.ts'
import { stepMsOnto } from '../step.ts'
import { byCost, isBestStep, lengthOfWalk, type Measure, measuresOf } from './measure.ts'
import { type RunStyle, styleOf } from './style.ts'

/** The indices of the cells that a racer stood on, from the start, and the ms at which each was reached. */
export interface Run {
  readonly cells: readonly number[]
  readonly times: readonly number[]
}

/** A wrong turn begins with a step off every best trail. It lasts until the racer is as near again, or the run ends. */
export interface WrongTurn {
  /** The index of the cell where it was taken. */
  readonly cell: number
  /** Places in the run: it took the steps from `cells[from]` to `cells[to]`. */
  readonly from: number
  readonly to: number
  /** Its length, less any ground that it gained, as a short cut through water does. */
  readonly wasted: number
}

export interface Review {
  readonly steps: number
  /** For a finisher, the steps beyond a shortest trail's. */
  readonly stepsWasted: number
  /** Judged by cost. */
  readonly wrongTurns: readonly WrongTurn[]
  /** Null if the run was too short to tell. */
  readonly style: RunStyle | null
}

/** One review for each run on this puzzle, which must have a goal, and must not change afterwards. */
export function reviewRuns(puzzle: Puzzle, runs: readonly Run[]): Review[] {
  const { steps, cost } = measuresOf(puzzle)
  return runs.map(({ cells }) => ({
    steps: Math.max(0, cells.length - 1),
    stepsWasted: countWasted(cells, steps),
    wrongTurns: findWrongTurns(cells, cost ?? steps),
    style: styleOf(puzzle, cells, cost ?? steps),
  }))
}

export function countWasted(cells: readonly number[], measure: Measure): number {
  return findWrongTurns(cells, measure).reduce((sum, { wasted }) => sum + wasted, 0)
}

/**
 * The milliseconds lost on each cell, by index, summed over the runs. A step in a wrong turn loses the share of
 * its time that the turn wasted. Any other step loses only what the racer hesitated beyond their usual.
 */
export function timeLostByCell(puzzle: Puzzle, runs: readonly Run[]): Map<number, number> {
  const measure = byCost(puzzle)
  const lost = new Map<number, number>()
  for (const { cells, times } of runs) {
    const stays = times.slice(1).map((time, place) => time - times[place])
    const pauses = stays.map((stay, place) => stay - stepMsOnto(puzzle.maze, cells[place + 1]))
    const medianPause = [...pauses].sort((a, b) => a - b)[(pauses.length - 1) >> 1]
    const losses = pauses.map((pause) => pause - medianPause)
    for (const { from, to, wasted } of findWrongTurns(cells, measure)) {
      const share = wasted / lengthOfWalk(measure, cells.slice(from, to + 1))
      for (let place = from; place < to; place++) losses[place] = Math.round(stays[place] * share)
    }
    losses.forEach((loss, place) => {
      if (loss > 0) lost.set(cells[place], (lost.get(cells[place]) ?? 0) + loss)
    })
  }
  return lost
}

function findWrongTurns(cells: readonly number[], measure: Measure): WrongTurn[] {
  const wrongTurns: WrongTurn[] = []
  const last = cells.length - 1
  const left = (place: number): number => measure.toGoal[cells[place]]
  const isWrong = (place: number): boolean => !isBestStep(measure, cells[place], cells[place + 1])
  for (let from = 0, to = 1; from < last; from = to++) {
    if (!isWrong(from)) continue
    // Wading on through a lake gains ground with each step, and is still one mistake.
    while (to < last && (left(to) > left(from) || (left(to) < left(from) && isWrong(to)))) to++
    const gained = Math.max(0, left(from) - left(to))
    wrongTurns.push({ cell: cells[from], from, to, wasted: lengthOfWalk(measure, cells.slice(from, to + 1)) - gained })
  }
  return wrongTurns
}
