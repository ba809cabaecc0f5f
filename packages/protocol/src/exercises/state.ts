import type { Mark } from '@mazemates/model/exercises/marking'
import type { Sheet } from '@mazemates/model/exercises/sheet'
import type { Slip } from '@mazemates/model/exercises/slips'
import type { Task } from '@mazemates/model/exercises/task'

/** All that a room shows everyone of an exercise. Mazes, answers and marks go only to those who ask and may know. */
export interface Exercise {
  /** From 1. A room never uses one twice. */
  readonly id: number
  readonly task: Task
  /** Whether it takes answers. */
  readonly isOpen: boolean
  readonly setAt: number
}

/** A try that was handed in. */
export interface Attempt {
  /** From 1. */
  readonly number: number
  readonly sheet: Sheet
  /** By index, in the order chosen. */
  readonly cells: readonly number[]
  readonly mark: Mark
  readonly at: number
}

/** A pupil's scores at an exercise, once they have handed in. */
export interface Scores {
  readonly first: number
  readonly best: number
}

/** One pupil's work on one exercise. */
export interface Work {
  readonly exercise: number
  /** What they are working on, or null once it is handed in. */
  readonly sheet: Sheet | null
  readonly latest: Attempt | null
  readonly scores: Scores | null
}

/** One cell of the teacher's grid. */
export interface Standing {
  readonly seat: number
  readonly name: string
  /** The seat was removed or forgotten, so this is no longer anyone in the room. */
  readonly isGone: boolean
  /** How many cells they have chosen on the sheet that they are working on, or null if they have none. */
  readonly step: number | null
  readonly tries: number
  readonly latest: Mark | null
  readonly scores: Scores | null
}

/** A slip, how many pupils made it, and one answer that shows it. It names nobody. */
export interface CommonSlip extends Pick<Attempt, 'sheet' | 'cells'> {
  readonly slip: Slip
  readonly pupils: number
}

export interface ClassMarks {
  readonly standings: readonly Standing[]
  readonly commonest: CommonSlip | null
}

/** The number of the try that is under way, or else of the next. */
export function nextAttempt(work: Pick<Work, 'latest'> | null | undefined): number {
  return (work?.latest?.number ?? 0) + 1
}
