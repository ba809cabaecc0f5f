import { isOwner } from '@mazemates/protocol/people/seat'
import { focusActivity } from '../room/follow-activity.ts'
import type { Session } from '../room/session.ts'
import { rememberInTab } from '../ui/storage.ts'

/** Opens an exercise for each pupil as it is set, and the same one as before on a reload. A race or a question comes first. */
export function followExercises(session: Session): void {
  const { room, exercise, liveTab, showExercise } = session
  const newestId = (): number => room.exercises.all.at(-1)?.id ?? 0
  const before: unknown = history.state?.exercise
  const isUrgent = liveTab.peek() === 'race' || room.watch.question?.reveal === null
  if (typeof before === 'number' && !isUrgent) showExercise(before)
  exercise.subscribe((shown) => rememberInTab({ exercise: shown }))

  // It is detected from the state, because a client that was offline at that moment gets no event.
  let known = newestId()
  room.on('change', () => {
    if (newestId() <= known) return
    known = newestId()
    // In a lesson the teacher's screens go to the marks, since a clicker cannot take them there.
    const isCalled = isOwner(room.me) ? room.lesson.slide !== null : room.me.role !== 'spectator'
    if (!isCalled || liveTab.peek() === 'race' || !room.exercises.all.at(-1)?.isOpen) return
    focusActivity()
    showExercise(known)
  })
}
