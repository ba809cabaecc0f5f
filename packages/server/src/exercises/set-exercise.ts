import type { Task } from '@mazemates/model/exercises/task'
import { refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import { accept, type Decision, type RoomFacts } from '../room/command.ts'

/** Sets an exercise, open for answers. No maze is dealt until a pupil starts. The caller checks for the `host` power. */
export function setExercise({ state, records, clock }: RoomFacts, task: Task): Decision<{ exercise: number }> {
  if (state.exercises.length >= LIMITS.exercises) {
    return refuse('too-many', `A room keeps ${LIMITS.exercises} exercises. Download the marks, and delete an old one.`)
  }
  const exercise = { id: records.lastExercise + 1, task, isOpen: true, setAt: Math.floor(clock.now()) }
  return { ...accept({ type: 'exercise-set', exercise }), result: { exercise: exercise.id } }
}
