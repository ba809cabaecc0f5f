import { type Refusal, refuse } from './answer.ts'
import { knowsPlayback } from './features.ts'
import { liveMatch } from './match/state.ts'
import { isOwner, type Seat } from './people/seat.ts'
import { liveRound } from './race/state.ts'
import { findSeat, type RoomState } from './state.ts'
import { openQuestion } from './watch/state.ts'

/**
 * - `lead`: name the room, set a race up, steer a playback.
 * - `edit`: as `lead`, for what would end a playback: change the maze, solve, start a race.
 * - `run`: keep the game going, which a stand-in may do too: call a race off, run a match, add and remove bots.
 * - `host`: all that is left to the room's owner.
 */
export type Power = 'watch' | 'play' | 'lead' | 'edit' | 'run' | 'host'

export const MATCH_IS_ON: Refusal = refuse('racing', 'That has to wait until the match is over.')
const HOST_ONLY = refuse('forbidden', 'Only the host can do that.')
const OWNER_ONLY = refuse(
  'forbidden',
  "You are standing in to keep the game going. That is left to the room's own host.",
)

/** Why this seat may not use this power now, or null if it may. */
export function whyNot(state: RoomState, seat: Seat, power: Power): Refusal | null {
  if (power === 'watch') return null
  if (power === 'run' || power === 'host') {
    if (seat.role !== 'host') return HOST_ONLY
    return power === 'host' && seat.standIn ? OWNER_ONLY : null
  }
  if (seat.role === 'spectator') return refuse('forbidden', 'You are watching. Ask for the play link to join in.')
  if (power === 'play') return null
  if (state.settings.onlyHostLeads && !isOwner(seat))
    return refuse('forbidden', 'The host has turned on "Only I lead".')
  if (liveMatch(state)?.isPaused === false) return MATCH_IS_ON
  if (liveRound(state)) return refuse('racing', 'That has to wait until the race is over.')
  const interrupts = power === 'edit' && openQuestion(state.watch) && isAnothersToEnd(state, seat)
  return interrupts ? refuse('not-now', 'That has to wait until the question is over.') : null
}

/** Who has a playback's controls. When their holder leaves or may no longer lead, they fall to a host who can see it. */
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

/** A question stays its leader's while they are only away, as in a reload. A host may always end it. */
function isAnothersToEnd(state: RoomState, seat: Seat): boolean {
  const leader = leaderOf(state)
  return seat.role !== 'host' && leader !== null && leader.id !== seat.id
}
