import type { Answer } from '@mazemates/protocol/answer'
import { findSeat } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import type { Tone } from '../ui/blocks.tsx'
import { isolate } from '../ui/words.ts'

export interface Message {
  /** Differs for each message, so that a repeated sentence is shown and announced again. */
  readonly id: number
  readonly text: string
  readonly tone: Tone
}

export const message = signal<Message>({ id: 0, text: '', tone: 'info' })

/** Shows a sentence in the message line, where screen readers hear it too. It stays until the next. */
export function say(text: string, tone: Tone = 'info'): void {
  message.value = { id: message.peek().id + 1, text, tone }
}

/** Like `say`, but returns a function that clears the sentence, unless a newer one has replaced it. */
export function sayForNow(text: string, tone?: Tone): () => void {
  say(text, tone)
  const said = message.peek()
  return (): void => {
    if (message.peek() === said) say('')
  }
}

/** For a sentence that holds only while the connection is lost, which the room may not have noticed yet. */
export function sayUntilReconnected(room: Room, text: string): void {
  const unsay = sayForNow(text, 'warning')
  room
    .until(() => room.status !== 'connected')
    .then(() => room.until(() => room.status === 'connected'))
    .then(unsay, unsay)
}

/** Waits for the answer to something that was sent, and says why if it was refused. */
export async function sayIfRefused<Sent extends Answer>(sending: Promise<Sent>): Promise<Sent> {
  const answer: Answer = await sending
  if (!answer.ok) say(answer.message, 'error')
  return answer as Sent
}

/** Tells someone who has just replaced the maze what they did, and how to take it back. */
export function sayReplaced(sentence: string): void {
  say(`${sentence} Undo brings back the maze before.`)
}

/** How a message names a seat: "You", or its name, kept apart from the direction of the text around it. */
export function nameInSentence({ me, state }: Room, seat: number): string {
  return seat === me.id ? 'You' : isolate(findSeat(state, seat)?.name ?? 'Someone')
}
