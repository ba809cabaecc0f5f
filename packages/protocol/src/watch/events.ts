import type { EventRules } from '../event-rules.ts'
import type { RoomEvent } from '../events.ts'
import type { RoomState } from '../state.ts'
import { NO_WATCH, type Playback } from './state.ts'

export type WatchEvent = { type: 'playback-started'; playback: Playback }

export const watchEvents: EventRules<WatchEvent> = {
  'playback-started': {
    saved: false,
    apply(state, { playback }): void {
      state.watch = { playback }
    },
  },
}

/** Sees every event, once it is applied: a playback ends when its maze changes or a race starts. */
export function interruptWatch(state: RoomState, { type }: RoomEvent): void {
  if (type === 'edited' || type === 'maze-replaced' || type === 'race-started') state.watch = NO_WATCH
}
