import { titleOf } from '@mazemates/model/exercises/task'
import type { Exercise } from '@mazemates/protocol/exercises/state'
import { ClipboardCheck, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useRoomValue, useSession } from '../room/session.ts'
import { Button, IconButton } from '../ui/button.tsx'
import { useOwnWork } from './use-own-work.ts'
import './offer.css'

/** A bar that offers a pupil what they have still to hand in, and the owner the marks of what is open. */
export function Offer({ onList }: { onList(): void }): JSX.Element | null {
  const { exercises, exercise, me, tab, liveTab, whyNot, showExercise } = useSession()
  const work = useOwnWork()
  const [dismissedUpTo, setDismissedUpTo] = useState(0)
  const isOwner = !whyNot('host')
  const isDue = ({ id, isOpen }: Exercise): boolean =>
    isOpen && (isOwner || work?.some((each) => each.exercise === id && each.latest) === false)
  const due = exercises.value.filter(isDue)
  const newest = due.at(-1)
  const isOnSlides = useRoomValue(({ lesson }) => lesson.slide?.done.every(({ activity }) => activity !== 'exercise'))
  const isElsewhere =
    isOnSlides || exercise.value !== null || liveTab.value === 'race' || (isOwner && tab.value !== 'watch')
  if (!newest || newest.id <= dismissedUpTo || isElsewhere || me.value.role === 'spectator') return null
  const isBegun = work?.some((each) => each.exercise === newest.id)
  return (
    <section class="exercise-offer" aria-label="Open exercises">
      <ClipboardCheck aria-hidden />
      <b class="truncate">{titleOf(newest.task)}</b>
      {due.length > 1 && (
        <Button variant="ghost" onClick={onList}>
          {due.length - 1} more
        </Button>
      )}
      <Button variant="primary" onClick={(): void => showExercise(newest.id)}>
        {isOwner ? 'Marks' : isBegun ? 'Carry on' : 'Start'}
      </Button>
      <IconButton variant="ghost" icon={X} label="Not now" onClick={(): void => setDismissedUpTo(newest.id)} />
    </section>
  )
}
