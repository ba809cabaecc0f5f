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

/** For a sentence that will stop being true. Returns what takes it back, unless another has followed it. */
export function sayForNow(text: string, tone?: Tone): () => void {
  say(text, tone)
  const said = message.peek()
  return (): void => {
    if (message.peek() === said) say('')
  }
}
