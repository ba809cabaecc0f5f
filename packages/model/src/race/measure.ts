import { costsTo, distancesFrom } from '../analysis/distances.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'

/** A way to measure trails to the goal: by steps or by cost. With no terrain the two agree. Cells are indices. */
export interface Measure {
  /** For each cell, the length of a best trail from it to the goal. */
  readonly toGoal: Int32Array
  /** What a step onto this cell adds to a trail's length. */
  lengthOf(cell: number): number
}

export function byCost(puzzle: Puzzle, goal: Position = goalOf(puzzle)): Measure {
  return { toGoal: costsTo(puzzle.maze, goal), lengthOf: (cell) => puzzle.maze.costOf(cell) }
}

interface Measures {
  readonly steps: Measure
  /** Null on a maze without terrain. */
  readonly cost: Measure | null
}

const measured = new WeakMap<Puzzle, Map<number, Measures>>()

/** For a puzzle that no longer changes, such as a round's. They are kept, since live standings ask after every move. */
export function measuresTo(puzzle: Puzzle, goal: Position): Measures {
  const { maze } = puzzle
  const byGoal = measured.get(puzzle) ?? new Map<number, Measures>()
  const known = byGoal.get(maze.indexOf(goal)) ?? {
    steps: { toGoal: distancesFrom(maze, goal), lengthOf: () => 1 },
    cost: maze.hasTerrain() ? byCost(puzzle, goal) : null,
  }
  measured.set(puzzle, byGoal.set(maze.indexOf(goal), known))
  return known
}

export function measuresOf(puzzle: Puzzle): Measures {
  return measuresTo(puzzle, goalOf(puzzle))
}

/** The length of a walk over these cells. The first is free. */
export function lengthOfWalk({ lengthOf }: Measure, cells: readonly number[]): number {
  return cells.slice(1).reduce((sum, cell) => sum + lengthOf(cell), 0)
}

/** Whether a best trail from one cell begins with the step to this neighbour. */
export function isBestStep({ toGoal, lengthOf }: Measure, from: number, to: number): boolean {
  return lengthOf(to) + toGoal[to] === toGoal[from]
}

function goalOf(puzzle: Puzzle): Position {
  const goal = puzzle.getGoal()
  if (!goal) throw new RangeError('A run can be measured only on a puzzle with a goal.')
  return goal
}
