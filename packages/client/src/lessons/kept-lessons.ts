// The room's lessons, as its owner's page knows them.

import type { Lesson, Slide } from '@mazemates/model/lessons/lesson'
import { type Answer, refuse } from '@mazemates/protocol/answer'
import type { KeptLesson } from '@mazemates/protocol/lessons/state'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import { sayIfRefused } from '../room/message.ts'
import { type Session, useSession } from '../room/session.ts'
import { markTeachingRoom } from './teaching-room.ts'

export const GONE = refuse('not-found', 'That lesson is no longer in this room.')

/** The session or, in a dialog, its room with the `run` that shows refusals there. */
type Sender = Pick<Session, 'room' | 'run'>

export interface Draft extends Lesson {
  readonly slides: readonly (Slide & { readonly id?: number })[]
}

const fetched = signal<readonly KeptLesson[] | null>(null)
let lastChange: Promise<unknown> = Promise.resolve()

/** The id of the lesson that was last looked at or added to. */
export const lessonInHand = signal<number | null>(null)

async function fetchLessons(room: Room): Promise<Answer> {
  const answer = await room.send('get-lessons', {})
  if (answer.ok) fetched.value = answer.lessons
  return answer
}

/** Null until they have arrived. */
export function useLessons(): readonly KeptLesson[] | null {
  const { room } = useSession()
  useLayoutEffect(() => void sayIfRefused(fetchLessons(room)), [room])
  return fetched.value
}

/** Makes changes one at a time, each to the lessons as the room has them, since another window may be editing too. */
function inTurn<Result extends object>(
  { room, run }: Sender,
  change: (lessons: readonly KeptLesson[]) => Promise<Answer<Result>>,
): Promise<Answer<Result>> {
  const changing = lastChange.then(async () => {
    const before = await run('get-lessons', {})
    const answer = before.ok ? await change(before.lessons) : before
    await fetchLessons(room)
    return answer
  })
  lastChange = changing
  return changing
}

export function changeLesson(
  sender: Sender,
  id: number,
  change: (lesson: KeptLesson) => Partial<Draft>,
): Promise<Answer> {
  return inTurn(sender, async (lessons) => {
    const lesson = lessons.find((known) => known.id === id)
    return lesson ? sender.run('save-lesson', { ...lesson, ...change(lesson) }) : GONE
  })
}

export function addLesson(sender: Sender, lesson: Lesson): Promise<Answer<{ id: number }>> {
  return inTurn(sender, () => sender.run('save-lesson', lesson))
}

export function deleteLesson(sender: Sender, lesson: number): Promise<Answer> {
  return inTurn(sender, () => sender.run('delete-lesson', { lesson }))
}

/** A built-in lesson is copied into the room when it is first used. From then on it is the teacher's own. */
export async function keepLesson(sender: Sender, lesson: Lesson | KeptLesson): Promise<Answer<{ id: number }>> {
  if ('id' in lesson) return { ok: true, id: lesson.id }
  return inTurn(sender, async (lessons) => {
    const kept = lessons.find(({ title }) => title === lesson.title)
    return kept ? { ok: true, id: kept.id } : sender.run('save-lesson', lesson)
  })
}

/** From its first slide, or from the one with this id. */
export async function startLesson(sender: Sender, lesson: Lesson | KeptLesson, slide?: number): Promise<Answer> {
  markTeachingRoom(sender.room)
  const kept = await keepLesson(sender, lesson)
  return kept.ok ? sender.run('show-slide', { lesson: kept.id, slide }) : kept
}
