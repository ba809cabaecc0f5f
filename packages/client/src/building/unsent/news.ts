import type { RefusalCode } from '@mazemates/protocol/answer'
import type { UnsentWork } from '@mazemates/sdk/building/unsent-work'
import { signal } from '@preact/signals'
import { say } from '../../room/message.ts'

/** The version that this person's work last went into, until they have seen it or waved it away. */
export const keptVersion = signal<string | null>(null)

/** Short, since a phone's message line holds two rows. */
const WHY_WAITING: Partial<Record<RefusalCode, string>> = {
  lost: 'The server was away. Your drawing is being sent again.',
  forbidden: 'This browser holds your drawing until you may play again.',
}
const WHY_KEPT: Partial<Record<RefusalCode, string>> = {
  stale: 'The maze was replaced.',
  racing: 'A race is on.',
  'not-now': 'A question is open.',
}

/** Tells the person what becomes of work that the room could not take at once. */
export function tellOfUnsent({ emitter }: UnsentWork): void {
  emitter.on('waiting', ({ code, message }) => {
    // A race has the message line to itself, so the footer says that the drawing waits.
    if (code === 'racing') return
    say(WHY_WAITING[code] ?? `${message} This page holds your drawing, and keeps trying.`, 'warning')
  })
  emitter.on('drawn', () => say('Your drawing is on the maze now.', 'success'))
  emitter.on('kept', ({ code, message }, version) => {
    if (version) keptVersion.value = version
    say(version ? `${WHY_KEPT[code] ?? message} Your work is kept in History.` : message, 'warning')
  })
}
