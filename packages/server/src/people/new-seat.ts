import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { LIMITS } from '@mazemates/protocol/limits'
import { type Role, SEAT_IDS, type Seat } from '@mazemates/protocol/people/seat'
import { findSeat, type RoomState } from '@mazemates/protocol/state'
import type { Decision, RoomFacts } from '../room/command.ts'
import { freeColor, freeName } from './names.ts'

/** A host is always let in, since only a host can make space. */
export function whyNoSpace(state: RoomState, role: Role): Refusal | null {
  const players = state.seats.filter((seat) => seat.role !== 'spectator' && seat.presence !== 'gone')
  if (role !== 'player' || players.length < LIMITS.players) return null
  return refuse('full', `This room has its ${LIMITS.players} players. You can still follow it by the watch link.`)
}

/** The seat that will be missed least: someone who has left, with the fewest points. */
function seatToForget(state: RoomState): Seat | undefined {
  const worth = (seat: Seat): number => (seat.role === 'host' ? Number.MAX_SAFE_INTEGER : seat.points)
  return state.seats.filter((seat) => seat.presence === 'gone').sort((a, b) => worth(a) - worth(b))[0]
}

export function newSeat(
  { state, records, newSeed }: RoomFacts,
  wanted: Pick<Seat, 'role' | 'bot'> & Partial<Pick<Seat, 'name' | 'color'>>,
): Decision<{ seat: number }> {
  const noSpace = whyNoSpace(state, wanted.role)
  if (noSpace) return noSpace
  const events: RoomEvent[] = []
  if (state.seats.length >= LIMITS.seats) {
    const forgotten = seatToForget(state)
    if (!forgotten) return refuse('full', `This room is full: it holds ${LIMITS.seats} people.`)
    events.push({ type: 'seat-removed', seat: forgotten.id })
  }

  // Ids go round, so that a newcomer is not taken for someone who has just left.
  let id = (records.lastSeat + 1) % SEAT_IDS
  while (findSeat(state, id)) id = (id + 1) % SEAT_IDS
  const { role, bot } = wanted
  const name = wanted.name ?? freeName(state.seats, newSeed(), bot ? ' Bot' : '')
  const color = wanted.color ?? freeColor(state.seats)
  events.push({ type: 'seat-added', seat: { id, name, color, role, bot, presence: 'here', points: 0, standIn: false } })
  return { ok: true, events, result: { seat: id } }
}
