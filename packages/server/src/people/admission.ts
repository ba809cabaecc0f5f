import { refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import { LINK_KINDS, type LinkKind } from '@mazemates/protocol/links'
import type { Handshake } from '@mazemates/protocol/messages'
import type { Role, Seat } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import type { Audience } from '../room/audience.ts'
import type { Decision, RoomFacts } from '../room/command.ts'
import { hashOf, isSameSecret } from '../secrets.ts'
import type { Access } from '../store/rows.ts'
import type { StoredAdmission } from '../store/stored-types.ts'
import { newSeat, whyNoSpace } from './new-seat.ts'

const ROLE_BY_LINK: Record<LinkKind, Role> = { host: 'host', play: 'player', watch: 'spectator' }

interface AdmissionNeeds extends RoomFacts {
  readonly access: Access
  readonly audience: Pick<Audience, 'viewersOf'>
}

function readmit(
  room: AdmissionNeeds,
  admission: StoredAdmission,
  via: LinkKind | undefined,
): Decision<{ seat: number }> {
  const seat = findSeat(room.state, admission.seat) as Seat
  if (room.audience.viewersOf(seat.id).length >= LIMITS.connectionsPerSeat) {
    return refuse('full', `You have this room open ${LIMITS.connectionsPerSeat} times. Close one of them first.`)
  }
  const noSpace = seat.presence === 'gone' && whyNoSpace(room.state, seat.role)
  if (noSpace) return noSpace
  const result = { seat: seat.id }
  // Only a first use of the host link changes the role, so a reload does not undo what the host decided.
  if (via !== 'host' || admission.via === 'host') return { ok: true, result }
  return {
    ok: true,
    events: [{ type: 'seat-changed', seat: seat.id, changes: { role: 'host', standIn: false } }],
    entries: [{ type: 'admitted', ...admission, via }],
    result,
  }
}

/** Finds the seat that a token had before, or gives a new one with the role of the link. */
export function admit(
  room: AdmissionNeeds,
  { key, token: secret, name, color }: Handshake,
): Decision<{ seat: number }> {
  const token = hashOf(secret)
  const via = LINK_KINDS.find((kind) => isSameSecret(key, room.access.keys[kind]))
  const admission = room.records.admissions.find((known) => known.token === token)
  if (admission) return readmit(room, admission, via)

  if (!via) return refuse('bad-link', 'This link does not open the room. It may be cut short, or the host replaced it.')
  if (via !== 'host') {
    if (room.records.barred.includes(token)) return refuse('removed', 'The host has removed you from this room.')
    if (room.state.settings.locked) return refuse('locked', 'The host has locked this room. Ask them to let you in.')
  }
  const seated = newSeat(room, { role: ROLE_BY_LINK[via], bot: null, name, color })
  return seated.ok ? { ...seated, entries: [{ type: 'admitted', seat: seated.result.seat, token, via }] } : seated
}
