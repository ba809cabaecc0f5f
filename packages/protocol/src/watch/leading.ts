import { type Refusal, refuse } from '../answer.ts'
import type { Seat } from '../people/seat.ts'
import { leaderOf, whyNot } from '../powers.ts'
import type { RoomState } from '../state.ts'
import { whyTooBigToRedraw } from './size-limits.ts'
import { openQuestion } from './state.ts'

export const NO_PLAYBACK = refuse('not-now', 'Nothing is playing. Press Solve first.')

/** Why this seat may not move the shared playhead or ask the room, or null if it may. */
export function whyNotControl(state: RoomState, seat: Seat): Refusal | null {
  if (!state.watch.playback) return NO_PLAYBACK
  const leader = leaderOf(state)
  if (leader?.id === seat.id) return null
  return whyNot(state, seat, 'lead') ?? refuse('forbidden', `${leader?.name ?? 'Nobody'} has the controls.`)
}

/** Why this seat may not move the playback now, or null. A question holds it still. */
export function whyNotMove(state: RoomState, seat: Seat): Refusal | null {
  const asking = openQuestion(state.watch) && refuse('not-now', 'Reveal or cancel the question first.')
  return whyNotControl(state, seat) ?? asking
}

/** Why this seat may not draw on the maze and have the playback's searches run again, or null. */
export function whyNotRedraw(state: RoomState, seat: Seat): Refusal | null {
  const isSolve = state.watch.playback?.recipe.kind === 'solve'
  const noSearch = isSolve ? null : refuse('not-now', 'Only a search can be redrawn. Press Solve first.')
  return whyNotMove(state, seat) ?? noSearch ?? whyTooBigToRedraw(state.built.puzzle.maze)
}

/** A host may take or stop a playback at any time, and anyone else when its leader is not here. */
export function whyNotTakeOver(state: RoomState, seat: Seat): Refusal | null {
  const isFree = seat.role === 'host' || leaderOf(state)?.presence !== 'here'
  return state.watch.playback && isFree ? whyNot(state, seat, 'lead') : whyNotControl(state, seat)
}
