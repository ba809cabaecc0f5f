import type { EventRules } from '../state.ts'
import type { Exercise } from './state.ts'

export type ExerciseEvent =
  | { type: 'exercise-set'; exercise: Exercise }
  | { type: 'exercise-changed'; exercise: number; isOpen: boolean }
  | { type: 'exercise-deleted'; exercise: number }

/** A client that does not know exercises is sent none of these. */
export const exerciseEvents: EventRules<ExerciseEvent> = {
  'exercise-set'(state, { exercise }): void {
    state.exercises = [...state.exercises, exercise]
  },
  'exercise-changed'(state, { exercise, isOpen }): void {
    state.exercises = state.exercises.map((each) => (each.id === exercise ? { ...each, isOpen } : each))
  },
  'exercise-deleted'(state, { exercise }): void {
    state.exercises = state.exercises.filter(({ id }) => id !== exercise)
  },
}
