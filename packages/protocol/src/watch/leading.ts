import { type Refusal, refuse } from '../answer.ts'
import type { Seat } from '../people/seat.ts'
import { leaderOf, whyNot } from '../powers.ts'
import type { RoomState } from '../state.ts'

export const NO_PLAYBACK = refuse('not-now', 'Nothing is playing. Press Solve first.')

/** Why this seat may not move the shared playhead or ask the room, or null if it may. */
export function whyNotControl(state: RoomState, seat: Seat): Refusal | null {
  if (!state.watch.playback) return NO_PLAYBACK
  const leader = leaderOf(state)
  if (leader?.id === seat.id) return null
  return whyNot(state, seat, 'lead') ?? refuse('forbidden', `${leader?.name ?? 'Nobody'} has the controls.`)
}

/** A host may take or stop a playback at any time, and anyone else when its leader is not here. */
export function whyNotTakeOver(state: RoomState, seat: Seat): Refusal | null {
  const isFree = seat.role === 'host' || leaderOf(state)?.presence !== 'here'
  return state.watch.playback && isFree ? whyNot(state, seat, 'lead') : whyNotControl(state, seat)
}
