import { type Refusal, refuse } from '../answer.ts'
import { knowsPlayback } from '../features.ts'
import type { Seat } from '../people/seat.ts'
import { whyNot } from '../powers.ts'
import { findSeat, type RoomState } from '../state.ts'

export const NO_PLAYBACK = refuse('not-now', 'Nothing is playing. Press Solve first.')

/** When their holder leaves or may no longer lead, the controls fall to a host who can see the playback. */
export function leaderOf(state: RoomState): Seat | null {
  const { playback } = state.watch
  if (!playback) return null
  const canLead = (seat: Seat): boolean =>
    seat.presence !== 'gone' && knowsPlayback(seat.missing, playback.recipe) && !whyNot(state, seat, 'lead')
  const holder = findSeat(state, playback.leader)
  if (holder && canLead(holder)) return holder
  const hosts = state.seats.filter((seat) => seat.role === 'host' && canLead(seat))
  return hosts.find(({ presence }) => presence === 'here') ?? hosts[0] ?? null
}

/** Why this seat may not move the shared playhead or ask the room, or null if it may. */
export function whyNotControl(state: RoomState, seat: Seat): Refusal | null {
  if (!state.watch.playback) return NO_PLAYBACK
  const leader = leaderOf(state)
  if (leader?.id === seat.id) return null
  return whyNot(state, seat, 'lead') ?? refuse('forbidden', `${leader?.name ?? 'Nobody'} has the controls.`)
}

/** The host may at any time, and a player when the leader is not here. */
export function whyNotTakeOver(state: RoomState, seat: Seat): Refusal | null {
  if (seat.role === 'host' || leaderOf(state)?.presence !== 'here') {
    return state.watch.playback ? whyNot(state, seat, 'lead') : NO_PLAYBACK
  }
  return whyNotControl(state, seat)
}
