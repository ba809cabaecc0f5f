// The room's lessons, as its owner's page knows them.

import type { Lesson, Slide } from '@mazemates/model/lessons/lesson'
import { type Answer, refuse } from '@mazemates/protocol/answer'
import type { KeptLesson } from '@mazemates/protocol/lessons/state'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import { sayIfRefused } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { markTeachingRoom } from './teaching-room.ts'

const GONE = refuse('not-found', 'That lesson is no longer in this room.')

export interface Draft extends Lesson {
  readonly slides: readonly (Slide & { readonly id?: number })[]
}

const fetched = signal<readonly KeptLesson[] | null>(null)
let lastChange: Promise<unknown> = Promise.resolve()

/** The id of the lesson that was last looked at or added to. */
export const lessonInHand = signal<number | null>(null)

async function fetchLessons(room: Room): Promise<Answer<{ lessons: readonly KeptLesson[] }>> {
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
  room: Room,
  change: (lessons: readonly KeptLesson[]) => Promise<Answer<Result>>,
): Promise<Answer<Result>> {
  const changing = lastChange.then(async () => {
    const before = await fetchLessons(room)
    const answer = before.ok ? await change(before.lessons) : before
    await fetchLessons(room)
    return answer
  })
  lastChange = changing
  return changing
}

export function changeLesson(room: Room, id: number, change: (lesson: KeptLesson) => Partial<Draft>): Promise<Answer> {
  return inTurn(room, async (lessons) => {
    const lesson = lessons.find((known) => known.id === id)
    return lesson ? room.send('save-lesson', { ...lesson, ...change(lesson) }) : GONE
  })
}

export function addLesson(room: Room, lesson: Lesson): Promise<Answer<{ id: number }>> {
  return inTurn(room, () => room.send('save-lesson', lesson))
}

export function deleteLesson(room: Room, lesson: number): Promise<Answer> {
  return inTurn(room, () => room.send('delete-lesson', { lesson }))
}

/** A built-in lesson is copied into the room when it is first used. From then on it is the teacher's own. */
export async function keepLesson(room: Room, lesson: Lesson | KeptLesson): Promise<Answer<{ id: number }>> {
  if ('id' in lesson) return { ok: true, id: lesson.id }
  return inTurn(room, async (lessons) => {
    const kept = lessons.find(({ title }) => title === lesson.title)
    return kept ? { ok: true, id: kept.id } : room.send('save-lesson', lesson)
  })
}

/** From its first slide, or from the one with this id. */
export async function startLesson(room: Room, lesson: Lesson | KeptLesson, slide?: number): Promise<Answer> {
  markTeachingRoom(room)
  const kept = await keepLesson(room, lesson)
  return kept.ok ? room.send('show-slide', { lesson: kept.id, slide }) : kept
}
