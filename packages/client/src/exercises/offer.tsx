import { titleOf } from '@mazemates/model/exercises/task'
import type { Exercise } from '@mazemates/protocol/exercises/state'
import { isOwner } from '@mazemates/protocol/people/seat'
import type { RoomState } from '@mazemates/protocol/state'
import { ClipboardCheck, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useRoomValue, useSession } from '../room/session.ts'
import { Button, IconButton } from '../ui/button.tsx'
import { useOwnWork } from './use-own-work.ts'
import './offer.css'

/** Whether the teacher is here, in a lesson that has set no exercise yet. One that was never ended must not hide homework. */
function isGivingSlides({ slide, seats }: RoomState): boolean {
  const isTeacherHere = seats.some((seat) => isOwner(seat) && seat.presence === 'here')
  return isTeacherHere && slide?.done.every(({ activity }) => activity !== 'exercise') === true
}

/** A bar that offers a pupil what they have still to hand in, and the owner the marks of what is open. */
export function Offer({ onList }: { onList(): void }): JSX.Element | null {
  const { exercises, exercise, me, tab, liveTab, whyNot, showExercise } = useSession()
  const work = useOwnWork()
  const [dismissedUpTo, setDismissedUpTo] = useState(0)
  const isTeacher = !whyNot('host')
  const isDue = ({ id, isOpen }: Exercise): boolean =>
    isOpen && (isTeacher || work?.some((each) => each.exercise === id && each.latest) === false)
  const due = exercises.value.filter(isDue)
  const newest = due.at(-1)
  const isBegun = work?.some((each) => each.exercise === newest?.id)
  const isOnSlides = useRoomValue(({ state }) => isGivingSlides(state)) && !isBegun
  const isElsewhere =
    isOnSlides || exercise.value !== null || liveTab.value === 'race' || (isTeacher && tab.value !== 'watch')
  if (!newest || newest.id <= dismissedUpTo || isElsewhere || me.value.role === 'spectator') return null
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
        {isTeacher ? 'Marks' : isBegun ? 'Carry on' : 'Start'}
      </Button>
      <IconButton variant="ghost" icon={X} label="Not now" onClick={(): void => setDismissedUpTo(newest.id)} />
    </section>
  )
}
