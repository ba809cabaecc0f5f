import { distancesFrom } from '../analysis/distances.ts'
import type { Puzzle } from '../puzzle.ts'
import { stepMsOnto } from '../step.ts'
import { type RunStyle, styleOf } from './style.ts'

/** The indices of the cells that a racer stood on, from the start, and the ms at which each was reached. */
export interface Run {
  readonly cells: readonly number[]
  readonly times: readonly number[]
}

/** A wrong turn begins with a step away from the goal. It lasts until the racer is as near again, or the run ends. */
export interface WrongTurn {
  /** The index of the cell where it was taken. */
  readonly cell: number
  /** Places in the run: it wasted the steps from `cells[from]` to `cells[to]`. */
  readonly from: number
  readonly to: number
}

export interface Review {
  readonly steps: number
  /** The steps of all the wrong turns. For a finisher, that is the steps beyond a shortest trail's. */
  readonly stepsWasted: number
  readonly wrongTurns: readonly WrongTurn[]
  /** Null if the run was too short to tell. */
  readonly style: RunStyle | null
}

/** One review for each run on this puzzle, which must have a goal. */
export function reviewRuns(puzzle: Puzzle, runs: readonly Run[]): Review[] {
  const toGoal = distancesToGoal(puzzle)
  return runs.map(({ cells }) => ({
    steps: Math.max(0, cells.length - 1),
    stepsWasted: countWasted(cells, toGoal),
    wrongTurns: findWrongTurns(cells, toGoal),
    style: styleOf(puzzle, cells, toGoal),
  }))
}

export function countWasted(cells: readonly number[], toGoal: Int32Array): number {
  return findWrongTurns(cells, toGoal).reduce((sum, { from, to }) => sum + to - from, 0)
}

/**
 * The milliseconds lost on each cell, by index, summed over the runs. A step in a wrong turn loses all its time.
 * Any other step loses only what the racer hesitated beyond their usual.
 */
export function timeLostByCell(puzzle: Puzzle, runs: readonly Run[]): Map<number, number> {
  const toGoal = distancesToGoal(puzzle)
  const lost = new Map<number, number>()
  for (const { cells, times } of runs) {
    const stays = times.slice(1).map((time, place) => time - times[place])
    const pauses = stays.map((stay, place) => stay - stepMsOnto(puzzle.maze, cells[place + 1]))
    const medianPause = [...pauses].sort((a, b) => a - b)[(pauses.length - 1) >> 1]
    const losses = pauses.map((pause) => pause - medianPause)
    for (const { from, to } of findWrongTurns(cells, toGoal)) {
      for (let place = from; place < to; place++) losses[place] = stays[place]
    }
    losses.forEach((loss, place) => {
      if (loss > 0) lost.set(cells[place], (lost.get(cells[place]) ?? 0) + loss)
    })
  }
  return lost
}

function findWrongTurns(cells: readonly number[], toGoal: Int32Array): WrongTurn[] {
  const wrongTurns: WrongTurn[] = []
  const last = cells.length - 1
  for (let from = 0, to = 1; from < last; from = to++) {
    const distance = toGoal[cells[from]]
    if (toGoal[cells[to]] <= distance) continue
    while (to < last && toGoal[cells[to]] > distance) to++
    wrongTurns.push({ cell: cells[from], from, to })
  }
  return wrongTurns
}

function distancesToGoal(puzzle: Puzzle): Int32Array {
  const goal = puzzle.getGoal()
  if (!goal) throw new RangeError('A run can be reviewed only on a puzzle with a goal.')
  return distancesFrom(puzzle.maze, goal)
}
