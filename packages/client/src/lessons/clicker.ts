import { say } from '../room/message.ts'
import type { Session } from '../room/session.ts'
import { DOUBLE_PRESS_MS } from '../ui/second-press.ts'

let quietUntil = 0

/** Moves the lesson on, or back. The second half of a doubled press does nothing. */
export async function turnLesson({ room }: Session, way: 'next' | 'back', { timeStamp }: Event): Promise<void> {
  if (timeStamp < quietUntil) return
  quietUntil = timeStamp + DOUBLE_PRESS_MS
  if (room.status !== 'connected') return say('The lesson can go on when the connection is back.', 'warning')
  const answer = await room.lesson[way]()
  if (answer.ok && answer.message) say(`The exercise was not set. ${answer.message}`, 'warning')
  if (!answer.ok && answer.code !== 'stale') say(answer.message, answer.code === 'nothing-to-do' ? 'info' : 'error')
}

/** During a lesson, its teacher's Page Down and Page Up go through it instead of stepping. */
export function lessonKeys(session: Session, event: KeyboardEvent): Record<string, () => unknown> {
  if (!session.room.lesson.slide || session.whyNot('host')) return {}
  return {
    PageDown: () => event.repeat || turnLesson(session, 'next', event),
    PageUp: () => event.repeat || turnLesson(session, 'back', event),
  }
}
