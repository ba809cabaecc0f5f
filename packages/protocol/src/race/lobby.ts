import type { Seat } from '../people/seat.ts'
import type { RoomState } from '../state.ts'

/** Who would be in a race that started now. */
export function entrants(state: RoomState): Seat[] {
  return state.seats.filter((seat) => seat.role !== 'spectator' && seat.presence === 'here')
}

export function isReady(state: RoomState, seat: Seat): boolean {
  return seat.bot !== null || state.race.ready.includes(seat.id)
}
