import { z } from 'zod'
import { LIMITS } from '../limits.ts'
import { type CommandTable, nothing, seatIdSchema } from '../schemas.ts'
import type { Attempt, ClassMarks, Work } from './state.ts'
import { taskSchema } from './task-schema.ts'

const forExercise = z.object({ exercise: z.int() })
// A command names its try, so that one which is doubled, or comes from a second tab, cannot act on the next.
const forAttempt = forExercise.extend({ attempt: z.int().min(1) })
const cellsSchema = z
  .array(z.unknown())
  .max(LIMITS.answerCells, `An answer has at most ${LIMITS.answerCells} cells`)
  .pipe(z.array(z.int32()))

export const exerciseCommands = {
  'set-exercise': { power: 'host', schema: z.object({ task: taskSchema }) },
  'change-exercise': { power: 'host', schema: forExercise.extend({ isOpen: z.boolean() }) },
  'delete-exercise': { power: 'host', schema: forExercise },
  'get-marks': { power: 'host', schema: forExercise },
  'get-attempt': { power: 'host', schema: forExercise.extend({ seat: seatIdSchema }) },
  'get-marks-csv': { power: 'host', schema: forExercise.partial() },
  'get-work': { power: 'watch', schema: nothing },
  'start-attempt': { power: 'watch', schema: forAttempt },
  'note-progress': { power: 'watch', schema: forAttempt.extend({ step: z.int().min(0).max(LIMITS.answerCells) }) },
  'hand-in': { power: 'watch', schema: forAttempt.extend({ cells: cellsSchema }) },
} satisfies CommandTable

export interface ExerciseResults {
  'set-exercise': { exercise: number }
  'get-marks': ClassMarks
  /** The last that the seat handed in. */
  'get-attempt': { attempt: Attempt }
  'get-marks-csv': { csv: string }
  /** The sender's own, for each exercise that they have begun. */
  'get-work': { work: Work[] }
  'start-attempt': { work: Work }
  'hand-in': { work: Work }
}
