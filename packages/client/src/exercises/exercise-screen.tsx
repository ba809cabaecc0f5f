import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { LessonOverMarks } from '../lessons/lesson-top.tsx'
import { useSession } from '../room/session.ts'
import { Note, PupilScreen } from './pupil-screen.tsx'
import { TeacherScreen } from './teacher-screen.tsx'
import '../watch/projector/projector.css'
import './exercises.css'

/** An exercise, in the place of the Watch tab. */
export function ExerciseScreen({ id, onList }: { id: number; onList(): void }): JSX.Element {
  const { exercises, whyNot, showTab } = useSession()
  const exercise = exercises.value.find((each) => each.id === id)
  const leave = (): void => showTab('watch')
  const isOwner = !whyNot('host')
  useLayoutEffect(() => {
    if (isOwner && !exercise) leave()
  }, [isOwner, exercise])
  if (!exercise) return <Note title="Exercise" text="The host has deleted this exercise." onLeave={leave} />
  if (!isOwner) return <PupilScreen key={id} exercise={exercise} onLeave={leave} />
  return (
    <>
      <LessonOverMarks />
      <TeacherScreen key={id} exercise={exercise} onList={onList} onLeave={leave} />
    </>
  )
}
