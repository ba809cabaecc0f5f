import type { EventRule, EventRules } from '../event-rules.ts'
import type { RoomEvent } from '../events.ts'
import { findSeat, ORIGIN_VERBS, type RoomState } from '../state.ts'
import type { Playhead } from './playhead.ts'
import type { Recipe } from './recipe.ts'
import type { Question, SharedPlayback } from './state.ts'

export type WatchEvent =
  | { type: 'playback-started'; id: number; by: number; recipe: Recipe; playhead: Playhead }
  | { type: 'playback-stopped'; by: number }
  | { type: 'playhead-moved'; playhead: Playhead }
  | { type: 'controls-taken'; by: number }
  | { type: 'question-changed'; question: Question | null }

function changing<Event>(changes: (event: Event) => Partial<SharedPlayback>): EventRule<Event> {
  return {
    saved: false,
    apply(state, event): void {
      const { playback } = state.watch
      if (playback) state.watch = { ...state.watch, playback: { ...playback, ...changes(event) } }
    },
  }
}

function nameOf(state: RoomState, seat: number): string {
  return findSeat(state, seat)?.name ?? 'Someone'
}

export const watchEvents: EventRules<WatchEvent> = {
  'playback-started': {
    saved: false,
    apply(state, { id, by, recipe, playhead }): void {
      state.watch = { playback: { id, leader: by, recipe, playhead, question: null }, ending: null }
    },
  },
  'playback-stopped': {
    saved: false,
    apply(state, { by }): void {
      state.watch = { playback: null, ending: `${nameOf(state, by)} ended the playback.` }
    },
  },
  'playhead-moved': changing(({ playhead }) => ({ playhead, question: null })),
  'controls-taken': changing(({ by }) => ({ leader: by })),
  'question-changed': changing(({ question }) => ({ question })),
}

function interruption(state: RoomState, event: RoomEvent): string | null {
  if (event.type === 'edited') return `${nameOf(state, event.by)} changed the maze`
  if (event.type === 'maze-replaced') return `${nameOf(state, event.by)} ${ORIGIN_VERBS[event.origin]}`
  return event.type === 'race-started' ? 'A race started' : null
}

/** Sees every event, once it is applied: a playback ends when its maze changes or a race starts. */
export function interruptWatch(state: RoomState, event: RoomEvent): void {
  const cause = state.watch.playback && interruption(state, event)
  if (cause) state.watch = { playback: null, ending: `${cause}, so the playback ended.` }
}
