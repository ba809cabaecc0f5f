import { distancesFrom } from '../analysis/distances.ts'
import type { Puzzle } from '../puzzle.ts'
import { type RunStyle, styleOf } from './style.ts'

/** The indices of the cells that a racer stood on, from the start, and the ms at which each was reached. */
export interface Run {
  readonly cells: readonly number[]
  readonly times: readonly number[]
}

/** From a step away from the goal until the racer is as near to it again, or the run ends. */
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

/** Ms by cell index, summed over runs: all the time of a wasted step, and of any other what exceeds the racer's pace. */
export function timeLostByCell(puzzle: Puzzle, runs: readonly Run[]): Map<number, number> {
  const toGoal = distancesToGoal(puzzle)
  const lost = new Map<number, number>()
  for (const { cells, times } of runs) {
    const stays = times.slice(1).map((time, place) => time - times[place])
    const medianStay = [...stays].sort((a, b) => a - b)[(stays.length - 1) >> 1]
    const allowances = stays.map(() => medianStay)
    for (const { from, to } of findWrongTurns(cells, toGoal)) allowances.fill(0, from, to)
    stays.forEach((stay, place) => {
      const excess = stay - allowances[place]
      if (excess > 0) lost.set(cells[place], (lost.get(cells[place]) ?? 0) + excess)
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
