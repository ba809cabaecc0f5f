import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { say } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { PupilScreen } from './pupil-screen.tsx'
import { TeacherScreen } from './teacher-screen.tsx'
import '../watch/projector/projector.css'
import './exercises.css'

/** An exercise, in the place of the Watch tab. */
export function ExerciseScreen({ id, onList }: { id: number; onList(): void }): JSX.Element | null {
  const { exercises, whyNot, showTab } = useSession()
  const exercise = exercises.value.find((each) => each.id === id)
  const leave = (): void => showTab('watch')
  useEffect(() => {
    if (exercise) return
    say('That exercise was deleted.')
    leave()
  }, [exercise])
  if (!exercise) return null
  if (whyNot('host')) return <PupilScreen key={id} exercise={exercise} onLeave={leave} />
  return <TeacherScreen key={id} exercise={exercise} onList={onList} onLeave={leave} />
}
