import type { Refusal } from '@mazemates/protocol/answer'
import type { UnsentWork } from '@mazemates/sdk/building/unsent-work'
import { signal } from '@preact/signals'
import { say } from '../../room/message.ts'

/** The version that this person's work last went into, until they have seen it or waved it away. */
export const keptVersion = signal<string | null>(null)

function whyWaiting({ code, message }: Refusal): string {
  if (code === 'racing') return 'A race is on. Your drawing is held, and goes on the maze when the race is over.'
  if (code === 'forbidden')
    return 'You are only watching now. This browser holds your drawing until you may play again.'
  const trouble = code === 'not-saved' ? message : 'The room cannot take your drawing just now.'
  return `${trouble} This page holds your drawing, and keeps trying.`
}

function whyKept({ code, message }: Refusal): string {
  if (code === 'racing') return 'A race began before your work reached the room.'
  return code === 'not-now' ? 'A question was open when your work reached the room.' : message
}

/** Tells the person what becomes of work that the room could not take at once. */
export function tellOfUnsent({ emitter }: UnsentWork): void {
  emitter.on('waiting', (reason) => say(whyWaiting(reason), 'warning'))
  emitter.on('drawn', () => say('Your drawing is on the maze now.', 'success'))
  emitter.on('kept', (reason, version) => {
    if (version) keptVersion.value = version
    say(version ? `${whyKept(reason)} Your work is kept in History.` : whyKept(reason), 'warning')
  })
}
