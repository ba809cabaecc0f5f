import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { LIMITS } from '@mazemates/protocol/limits'
import { isOwner, type Role, SEAT_IDS, type Seat } from '@mazemates/protocol/people/seat'
import type { Decision, RoomFacts } from '../room/command.ts'
import { freeColor, identityForNewSeat } from './names.ts'
import type { Absences } from './presence.ts'

/** Seats past the limit, for owners alone, so that an owner gets into a full room. */
const OWNERS_RESERVE = 20
/** Each browser that opens the host link gets a seat. This many of the newest are never forgotten. */
const OWNERS_KEPT = 10

export interface SeatingFacts extends RoomFacts {
  readonly presence: Absences
}

/** The events that make space, if any are needed, or why there is none. */
type Space = { readonly ok: true; readonly events: RoomEvent[] } | Refusal

/** A closed tab only shows as away. So in a full room, the player who has been away longest gives up their place. */
export function placeFor({ state, presence }: SeatingFacts, role: Role): Space {
  const players = state.seats.filter((seat) => seat.role !== 'spectator' && seat.presence !== 'gone')
  if (role !== 'player' || players.length < LIMITS.players) return { ok: true, events: [] }
  const [longestAway] = players
    .filter((seat) => seat.presence === 'away' && !isOwner(seat))
    .sort((a, b) => presence.absentMs(b.id) - presence.absentMs(a.id))
  if (longestAway) return { ok: true, events: [{ type: 'presence-changed', seat: longestAway.id, presence: 'gone' }] }
  return refuse('full', `This room has its ${LIMITS.players} players. You can still follow it by the watch link.`)
}

/** The absent seat that will be missed least. One with marks goes last, and a spectator never takes it or one with points. */
function seatToForget({ state, records, presence }: SeatingFacts, newcomer: Role): Seat | undefined {
  const keptOwners = state.seats.filter(isOwner).slice(-OWNERS_KEPT)
  const standing = (seat: Seat): number => (isOwner(seat) ? 2 : Number(seat.role !== 'spectator'))
  const marked = new Set(
    records.work.filter((work) => !work.isGone && work.attempts.length > 0).map(({ seat }) => seat),
  )
  const marks = (seat: Seat): number => Number(marked.has(seat.id))
  const mayGo = (seat: Seat): boolean =>
    seat.presence !== 'here' &&
    !keptOwners.includes(seat) &&
    (newcomer !== 'spectator' || !marked.has(seat.id)) &&
    (newcomer !== 'spectator' || seat.role === 'spectator' || (seat.points === 0 && seat.presence === 'gone'))
  return state.seats
    .filter(mayGo)
    .sort(
      (a, b) =>
        marks(a) - marks(b) ||
        a.points - b.points ||
        standing(a) - standing(b) ||
        presence.absentMs(b.id) - presence.absentMs(a.id),
    )[0]
}

function seatFor(room: SeatingFacts, role: Role): Space {
  const { length } = room.state.seats
  if (length < LIMITS.seats) return { ok: true, events: [] }
  const forgotten = seatToForget(room, role)
  if (forgotten) return { ok: true, events: [{ type: 'seat-removed', seat: forgotten.id }] }
  if (role === 'host' && length < LIMITS.seats + OWNERS_RESERVE) return { ok: true, events: [] }
  return refuse('full', `This room is full: it holds ${LIMITS.seats} people.`)
}

/** Ids go round, so that a newcomer is not taken for someone who has just left, or who is in the kept results. */
function freeId({ state, records }: RoomFacts): number {
  const taken = new Set(state.seats.map(({ id }) => id))
  const remembered = [
    ...records.rounds.flatMap(({ placings }) => placings),
    ...records.questions.flatMap(({ guesses }) => guesses),
    ...records.work,
  ]
  const inResults = new Set(remembered.map(({ seat }) => seat))
  const free = Array.from({ length: SEAT_IDS }, (_, n) => (records.lastSeat + 1 + n) % SEAT_IDS).filter(
    (id) => !taken.has(id),
  )
  return free.find((id) => !inResults.has(id)) ?? free[0]
}

export function newSeat(
  room: SeatingFacts,
  {
    role,
    bot,
    ...wanted
  }: Pick<Seat, 'role' | 'bot'> & Partial<Pick<Seat, 'name' | 'color' | 'animal' | 'namedByHost'>>,
): Decision<{ seat: number }> {
  const place = placeFor(room, role)
  if (!place.ok) return place
  const space = seatFor(room, role)
  if (!space.ok) return space
  const id = freeId(room)
  const { name, animal } = identityForNewSeat(room, { role, bot }, wanted)
  const color = wanted.color ?? freeColor(room.state.seats)
  const seat: Seat = {
    id,
    name,
    color,
    animal,
    role,
    bot,
    presence: 'here',
    points: 0,
    standIn: false,
    ...(wanted.namedByHost && { namedByHost: true }),
  }
  return { ok: true, events: [...place.events, ...space.events, { type: 'seat-added', seat }], result: { seat: id } }
}
