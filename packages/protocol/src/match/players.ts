import { dealTeams, type Member } from '@mazemates/model/match/teams'
import { knowsMatches } from '../features.ts'
import type { Seat } from '../people/seat.ts'
import { takesPart } from '../race/lobby.ts'
import type { RoomState } from '../state.ts'

/** Whether a match deals this seat in when it is present. */
export function playsMatches(state: RoomState, seat: Seat): boolean {
  return takesPart(state, seat) && knowsMatches(seat.missing)
}

/** The people and added bots who are here to play a match. */
export function matchPlayers(state: RoomState): Seat[] {
  return state.seats.filter((seat) => seat.presence === 'here' && playsMatches(state, seat))
}

/** Bots do not play a match among themselves. */
export function hasPeopleToPlay(state: RoomState): boolean {
  return matchPlayers(state).some(({ bot }) => !bot)
}

/** The teams that a match would have if it started now. */
export function plannedTeams(state: RoomState): Member[] {
  const { teams, members } = state.match.setup
  const seats = matchPlayers(state).map(({ id }) => id)
  return dealTeams(teams, seats, members)
}
