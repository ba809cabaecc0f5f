import { type Signal, signal } from '@preact/signals'
import { recall, remember } from '../ui/storage.ts'

/** `turning` is the labs' Left, Forward and Right. `swipe` hides the pad, which leaves more space for the maze. */
export type Controls = 'compass' | 'turning' | 'swipe'

export const muted = remembered('muted', false)
export const controls = remembered<Controls>('controls', 'compass')

function remembered<Value>(name: string, fallback: Value): Signal<Value> {
  const preference = signal(recall(name, fallback))
  preference.subscribe((value) => remember(name, value))
  return preference
}
