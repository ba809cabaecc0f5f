import type { RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { knowsRound } from '../features.ts'
import type { Seat } from '../people/seat.ts'
import type { RoomState } from '../state.ts'

/** Whether this seat may play and has not chosen to look on. Fillers come and go by another rule. */
export function takesPart({ match }: RoomState, { id, role, isFiller }: Seat): boolean {
  return role !== 'spectator' && !isFiller && !match.setup.onlookers.includes(id)
}

/** Who would be in a round of this kind if it started now, but for fillers. A seat whose program does not know the kind sits it out. */
export function entrants(state: RoomState, kind: RoundKindName = state.race.setup.kind): Seat[] {
  return state.seats.filter(
    (seat) => seat.presence === 'here' && takesPart(state, seat) && knowsRound(seat.missing, kind),
  )
}

export function isReady(state: RoomState, seat: Seat): boolean {
  return seat.bot !== null || state.race.ready.includes(seat.id)
}
