import type { Sheet } from '@mazemates/model/exercises/sheet'
import type { Context } from '../room/command.ts'

/**
 * How many cells each pupil has chosen so far. It is never stored: a page says it again when it reconnects.
 * A count belongs to its sheet, and is forgotten with it.
 */
type Progress = WeakMap<Sheet, number>

export interface ExerciseContext extends Context {
  readonly progress: Progress
}
