// What the rest of the page uses of exercises. Their code loads only in a room that has one, or is about to.

import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useSession } from '../room/session.ts'
import { lazy } from '../ui/lazy.tsx'

export const ExerciseScreen = lazy(async () => (await import('./exercise-screen.tsx')).ExerciseScreen)
const Offer = lazy(async () => (await import('./offer.tsx')).Offer)
const ExercisesDialog = lazy(async () => (await import('./exercises-dialog.tsx')).ExercisesDialog)

const isListOpen = signal(false)

export function openExercises(): void {
  isListOpen.value = true
}

function closeExercises(): void {
  isListOpen.value = false
}

/** The bar that offers an open exercise, and the dialog that lists them all. */
export function Exercises(): JSX.Element {
  const hasOpen = useSession().exercises.value.some(({ isOpen }) => isOpen)
  return (
    <>
      {hasOpen && <Offer onList={openExercises} />}
      {isListOpen.value && <ExercisesDialog onClose={closeExercises} />}
    </>
  )
}
