import { refuse } from '@mazemates/protocol/answer'
import type { exerciseCommands } from '@mazemates/protocol/exercises/commands'
import { type Exercise, nextAttempt } from '@mazemates/protocol/exercises/state'
import { accept, type Decision, type Handlers } from '../room/command.ts'
import { handIn, startAttempt } from './attempts.ts'
import { classMarks, marksCsv } from './class-marks.ts'
import { findWork, ownView } from './markbook.ts'
import type { ExerciseContext } from './progress.ts'
import { setExercise } from './set-exercise.ts'

/** Runs a handler on the exercise that its command names. */
function onExercise<Args extends { exercise: number }, Result extends object>(
  handler: (context: ExerciseContext, exercise: Exercise, args: Args) => Decision<Result>,
): (context: ExerciseContext, args: Args) => Decision<Result> {
  return (context, args) => {
    const exercise = context.state.exercises.find(({ id }) => id === args.exercise)
    return exercise ? handler(context, exercise, args) : refuse('not-found', 'That exercise is no longer in this room.')
  }
}

export const exerciseHandlers: Handlers<keyof typeof exerciseCommands, ExerciseContext> = {
  'set-exercise': (context, { task }) => setExercise(context, task),

  'change-exercise': onExercise((_context, _exercise, change) => accept({ type: 'exercise-changed', ...change })),

  'delete-exercise': onExercise((_context, { id }) => accept({ type: 'exercise-deleted', exercise: id })),

  'get-marks': onExercise((context, { id }) => ({ ok: true, result: classMarks(context, id) })),

  'get-attempt': onExercise(({ records }, { id }, { seat }) => {
    const attempt = findWork(records, id, seat)?.attempts.at(-1)
    return attempt ? { ok: true, result: { attempt } } : refuse('not-found', 'That pupil has handed nothing in.')
  }),

  'get-marks-csv'(context, { exercise }) {
    const exercises = context.state.exercises.filter(({ id }) => exercise === undefined || id === exercise)
    return { ok: true, result: { csv: marksCsv(context, exercises) } }
  },

  'get-work'({ records, seat }) {
    const work = records.work.filter((each) => each.seat === seat.id && !each.isGone).map(ownView)
    return { ok: true, result: { work } }
  },

  'start-attempt': onExercise((context, exercise, { attempt }) => startAttempt(context, exercise, attempt)),

  'note-progress': onExercise(({ records, seat, progress }, { id }, { attempt, step }) => {
    const work = findWork(records, id, seat.id)
    const sheet = work && attempt === nextAttempt(ownView(work)) ? work.sheet : null
    return { ok: true, afterwards: (): void => void (sheet && progress.set(sheet, step)) }
  }),

  'hand-in': onExercise(handIn),
}
