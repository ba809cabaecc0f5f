import type { ClassMarks } from '@mazemates/protocol/exercises/state'
import { useEffect, useState } from 'preact/hooks'
import { useSession } from '../room/session.ts'

/** For the owner: the class's marks, kept up to date. Null until the server has answered. */
export function useClassMarks(exercise: number): ClassMarks | null {
  const { room } = useSession()
  const [known, setKnown] = useState<{ exercise: number; marks: ClassMarks } | null>(null)
  useEffect(() => room.exercises.followMarks(exercise, (marks) => setKnown({ exercise, marks })), [room, exercise])
  return known?.exercise === exercise ? known.marks : null
}
