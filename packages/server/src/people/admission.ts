import { isDeepStrictEqual } from 'node:util'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import { LINK_KINDS, type LinkKind } from '@mazemates/protocol/links'
import type { Handshake } from '@mazemates/protocol/messages'
import { isOwner, type Role, type Seat } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import { type Audience, REMOVED } from '../room/audience.ts'
import type { Decision, RoomFacts } from '../room/command.ts'
import { clientOf } from '../room/receipts.ts'
import type { Records } from '../room/records.ts'
import { hashOf, isSameSecret } from '../secrets.ts'
import type { Access } from '../store/rows.ts'
import type { StoredAdmission } from '../store/stored-types.ts'
import { newSeat, placeFor, type SeatingFacts } from './new-seat.ts'
import { roleChange } from './stand-in.ts'

const ROLE_BY_LINK: Record<LinkKind, Role> = { host: 'host', play: 'player', watch: 'spectator' }
/** For each seat, of other tokens and of clients that came by the host link. */
const REMEMBERED = 2 * LIMITS.connectionsPerSeat

export const BAD_LINK = refuse(
  'bad-link',
  'This link does not open the room. It may be cut short, or the host replaced it.',
)

interface AdmissionNeeds extends SeatingFacts {
  readonly access: Access
  readonly audience: Pick<Audience, 'viewersOf'>
}

/** A handshake with its secrets hashed. `via` is undefined if its key opens no link. */
interface Visitor {
  readonly token: string
  readonly person: string | undefined
  readonly client: string
  readonly via: LinkKind | undefined
}

/** `isKnown` says that the visitor has this seat even if the change cannot be saved. */
type Admitted = Decision<{ seat: number; isKnown: boolean }>

export function linkKindOf(key: string, { keys }: Access): LinkKind | undefined {
  return LINK_KINDS.find((kind) => isSameSecret(key, keys[kind]))
}

export function isRevoked({ admissions }: Records, seat: number): boolean {
  return admissions.some((admission) => admission.seat === seat && admission.revoked)
}

export function tokensOf({ token, otherTokens = [] }: StoredAdmission): string[] {
  return [token, ...otherTokens]
}

/** A page of release 1.0.0 named no person, so a browser that was here then names its old token as its person. */
function isOfPerson(admission: StoredAdmission, person: string | undefined): boolean {
  return person !== undefined && (admission.person === person || admission.token === person)
}

export function seatOf({ state }: RoomFacts, admission: StoredAdmission): Seat {
  return findSeat(state, admission.seat) as Seat
}

/** This seat's admission, and then that of its browser's other seat, if it has one. A bot has none. */
export function admissionsOfBrowser({ records }: RoomFacts, seat: number): StoredAdmission[] {
  const own = records.admissions.find((admission) => admission.seat === seat)
  return own
    ? [own, ...records.admissions.filter((other) => other !== own && isOfPerson(other, own.person ?? own.token))]
    : []
}

/** A browser has one seat to play in, and another for the watch link, so that a host can put that on a TV. */
function earlierAdmission(room: RoomFacts, { token, person, via }: Visitor): StoredAdmission | undefined {
  const { admissions } = room.records
  const isForWatching = (known: StoredAdmission): boolean =>
    known.via === 'watch' && seatOf(room, known).role === 'spectator'
  const fits = (known: StoredAdmission): boolean =>
    isOfPerson(known, person) && isForWatching(known) === (via === 'watch')
  return admissions.find((known) => tokensOf(known).includes(token)) ?? (via && admissions.find(fits))
}

function whyBarred({ records }: RoomFacts, { token, person, via }: Visitor): Refusal | null {
  const isBarred = via !== 'host' && records.barred.some((id) => id === token || id === person)
  return isBarred ? REMOVED : null
}

function readmit(room: AdmissionNeeds, known: StoredAdmission, { token, person, client, via }: Visitor): Admitted {
  const seat = seatOf(room, known)
  // Opening the host link afresh makes an owner. Reconnecting does not, or it would undo a hand-over.
  // Release 1.0.0 did not list who came by that link, but a client that handed over has a receipt for it.
  const isReconnecting = known.hostClients?.includes(client) || room.records.receipts.has(clientOf(seat.id, client))
  const opensHostLink = via === 'host' && (known.revoked || !isReconnecting)
  const promotes = opensHostLink && !isOwner(seat)
  const role = promotes ? 'host' : seat.role

  const otherPages = room.audience.viewersOf(seat.id).filter((viewer) => viewer.client !== client)
  if (otherPages.length >= LIMITS.connectionsPerSeat && !promotes && !isOwner(seat)) {
    return refuse('full', `You have this room open ${LIMITS.connectionsPerSeat} times. Close one of them first.`)
  }
  const place = placeFor(room, seat.presence === 'gone' ? role : 'spectator')
  if (!place.ok) return place

  const { revoked, ...admission } = { ...known }
  if (person) admission.person = person
  if (via && (revoked || opensHostLink)) admission.via = via
  if (opensHostLink) admission.hostClients = [client, ...(known.hostClients ?? [])].slice(0, REMEMBERED)
  const isNewToken = !tokensOf(known).includes(token)
  if (isNewToken) admission.otherTokens = [token, ...(known.otherTokens ?? [])].slice(0, REMEMBERED)
  return {
    ok: true,
    events: promotes ? [roleChange(seat.id, role)] : place.events,
    entries: isDeepStrictEqual(admission, known) ? [] : [{ type: 'admitted', ...admission }],
    result: { seat: seat.id, isKnown: !revoked && !promotes && place.events.length === 0 },
  }
}

/** Finds the seat that a visitor had before, or gives a new one with the role of the link. */
export function admit(room: AdmissionNeeds, { key, client, name, color, animal, ...secrets }: Handshake): Admitted {
  const via = linkKindOf(key, room.access)
  const token = hashOf(secrets.token)
  const person = secrets.person && hashOf(secrets.person)
  const visitor = { token, person, client, via }
  const known = earlierAdmission(room, visitor)
  if (known && !known.revoked) {
    return (isOwner(seatOf(room, known)) ? null : whyBarred(room, visitor)) ?? readmit(room, known, visitor)
  }

  // Someone whose play link was replaced must not get their seat back by the watch link.
  if (!via || (via === 'watch' && known && known.via !== 'watch')) return BAD_LINK
  const barred = whyBarred(room, visitor)
  if (barred) return barred
  if (known) return readmit(room, known, visitor)
  if (via !== 'host' && room.state.settings.locked) {
    return refuse('locked', 'The host has locked this room. Ask them to let you in.')
  }
  const otherSeats = room.records.admissions.filter((other) => isOfPerson(other, person))
  const renamed = otherSeats.map((other) => seatOf(room, other)).find(({ namedByHost }) => namedByHost)
  const naming = renamed ? { name: renamed.name, namedByHost: renamed.namedByHost } : { name }
  const seated = newSeat(room, { role: ROLE_BY_LINK[via], bot: null, color, animal, ...naming })
  if (!seated.ok) return seated
  const { seat } = seated.result
  const admission = { seat, token, via, ...(person && { person }), ...(via === 'host' && { hostClients: [client] }) }
  return { ...seated, entries: [{ type: 'admitted', ...admission }], result: { seat, isKnown: false } }
}
