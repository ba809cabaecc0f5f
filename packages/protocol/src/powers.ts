import { type Refusal, refuse } from './answer.ts'
import type { Seat } from './people/seat.ts'
import { liveRound } from './race/state.ts'
import type { RoomState } from './state.ts'

/** `lead` covers changing the maze, solving and starting a race. */
export type Power = 'watch' | 'play' | 'lead' | 'host'

/** Why this seat may not use this power now, or null if it may. */
export function whyNot(state: RoomState, seat: Seat, power: Power): Refusal | null {
  if (power === 'watch') return null
  if (power === 'host') return seat.role === 'host' ? null : refuse('forbidden', 'Only the host can do that.')
  if (seat.role === 'spectator') return refuse('forbidden', 'You are watching. Ask for the play link to join in.')
  if (power === 'play') return null
  if (state.settings.onlyHostLeads && seat.role !== 'host') {
    return refuse('forbidden', 'The host has turned on "Only I lead".')
  }
  return liveRound(state) ? refuse('racing', 'That has to wait until the race is over.') : null
}
