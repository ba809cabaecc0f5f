import { type EventRules, nameOf, type RoomState } from '../state.ts'
import type { Playhead } from './playhead.ts'
import type { Recipe } from './recipe.ts'
import type { Question, SharedPlayback } from './state.ts'
import { type SubmissionEvent, submissionEvents } from './submission-events.ts'

export type WatchEvent =
  | { type: 'playback-started'; id: number; by: number; recipe: Recipe; playhead: Playhead }
  | { type: 'playback-stopped'; by: number }
  | { type: 'playhead-moved'; playhead: Playhead }
  | { type: 'controls-taken'; by: number }
  | { type: 'question-changed'; question: Question | null }
  | SubmissionEvent

function changePlayback(state: RoomState, changes: Partial<SharedPlayback>): void {
  const { playback } = state.watch
  if (playback) state.watch = { ...state.watch, playback: { ...playback, ...changes } }
}

/** A client that sits a playback out is sent none of these. */
export const watchEvents: EventRules<WatchEvent> = {
  'playback-started'(state, { id, by, recipe, playhead }): void {
    state.watch = { ...state.watch, playback: { id, leader: by, recipe, playhead, question: null }, ending: null }
  },
  'playback-stopped'(state, { by }): void {
    state.watch = { ...state.watch, playback: null, ending: `${nameOf(state, by)} ended the playback.` }
  },
  'playhead-moved': (state, { playhead }): void => changePlayback(state, { playhead, question: null }),
  'controls-taken': (state, { by }): void => changePlayback(state, { leader: by }),
  'question-changed': (state, { question }): void => changePlayback(state, { question }),
  ...submissionEvents,
}
