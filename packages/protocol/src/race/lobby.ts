import type { RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { knowsRound } from '../features.ts'
import type { Seat } from '../people/seat.ts'
import type { RoomState } from '../state.ts'

/** Who would be in a round of this kind if it started now, but for fillers. A seat whose program does not know the kind sits it out. */
export function entrants(state: RoomState, kind: RoundKindName = state.race.setup.kind): Seat[] {
  const { onlookers } = state.match.setup
  return state.seats.filter(
    ({ id, role, presence, missing, isFiller }) =>
      role !== 'spectator' && !isFiller && !onlookers.includes(id) && presence === 'here' && knowsRound(missing, kind),
  )
}

export function isReady(state: RoomState, seat: Seat): boolean {
  return seat.bot !== null || state.race.ready.includes(seat.id)
}
