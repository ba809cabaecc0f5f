import { type EventRule, type EventRules, nameOf } from '../state.ts'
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
    subject: 'playback',
    apply(state, event): void {
      const { playback } = state.watch
      if (playback) state.watch = { ...state.watch, playback: { ...playback, ...changes(event) } }
    },
  }
}

export const watchEvents: EventRules<WatchEvent> = {
  'playback-started': {
    subject: 'playback',
    apply(state, { id, by, recipe, playhead }): void {
      state.watch = { playback: { id, leader: by, recipe, playhead, question: null }, ending: null }
    },
  },
  'playback-stopped': {
    subject: 'playback',
    apply(state, { by }): void {
      state.watch = { playback: null, ending: `${nameOf(state, by)} ended the playback.` }
    },
  },
  'playhead-moved': changing(({ playhead }) => ({ playhead, question: null })),
  'controls-taken': changing(({ by }) => ({ leader: by })),
  'question-changed': changing(({ question }) => ({ question })),
}
