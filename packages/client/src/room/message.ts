import { signal } from '@preact/signals'
import type { Tone } from '../ui/blocks.tsx'

export interface Message {
  /** Tells a message from the same words said before. */
  readonly id: number
  readonly text: string
  readonly tone: Tone
}

export const message = signal<Message>({ id: 0, text: '', tone: 'info' })

/** Shows a sentence in the message line, where screen readers hear it too. It stays until the next. */
export function say(text: string, tone: Tone = 'info'): void {
  message.value = { id: message.peek().id + 1, text, tone }
}
