import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { peopleCommands } from '@mazemates/protocol/people/commands'
import { mayChooseName, type Role, type Seat } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import { saving } from '../refused.ts'
import type { Asker, Handlers } from '../room/handler.ts'
import { packedMaze } from '../room/packed-maze.ts'
import { newKey } from '../secrets.ts'
import { whyNoSpace } from './new-seat.ts'
import { isCaretaker } from './succession.ts'

const NO_RENAMING = refuse('forbidden', "The room's own host is only away, so renaming is left to them.")
const STANDING_IN = refuse('forbidden', "The room's own host is only away, so they keep their seat and their link.")

function outranks(other: Seat, { room, seat }: Pick<Asker, 'room' | 'seat'>): boolean {
  return isCaretaker(room.state, seat) && other.role === 'host' && !other.standIn
}

/** Why the host cannot do something to this seat. Never their own, so a room cannot lose its last host. */
function whyNotOther({ room, seat }: Asker, id: number): Refusal | null {
  const other = findSeat(room.state, id)
  if (!other) return refuse('not-found', 'That person is no longer in this room.')
  if (id === seat.id) return refuse('forbidden', 'You cannot do that to yourself. Hand over to someone else.')
  return outranks(other, { room, seat }) ? STANDING_IN : null
}

function whyNotRole(asker: Asker, id: number, role: Role): Refusal | null {
  const notOther = whyNotOther(asker, id)
  if (notOther) return notOther
  const other = findSeat(asker.room.state, id) as Seat
  if (other.bot) return refuse('forbidden', 'A bot can only be a player.')
  return other.role === 'spectator' ? whyNoSpace(asker.room.state, role) : null
}

function giveRole(giver: Seat, seat: number, role: Role): RoomEvent {
  return { type: 'seat-changed', seat, changes: { role, standIn: giver.standIn && role === 'host' } }
}

export const peopleHandlers: Handlers<keyof typeof peopleCommands> = {
  'set-profile'({ seat }, changes) {
    if (changes.name !== undefined && !mayChooseName(seat)) return refuse('forbidden', 'The host chose your name.')
    return { ok: true, events: [{ type: 'seat-changed', seat: seat.id, changes }] }
  },

  'set-tab': ({ seat }, changes) => ({ ok: true, events: [{ type: 'seat-changed', seat: seat.id, changes }] }),

  'set-title': ({ seat }, { title }) => ({ ok: true, events: [{ type: 'title-changed', by: seat.id, title }] }),

  'set-settings': ({ seat }, changes) => ({ ok: true, events: [{ type: 'settings-changed', by: seat.id, changes }] }),

  'set-role': (asker, { seat, role }) =>
    whyNotRole(asker, seat, role) ?? { ok: true, events: [giveRole(asker.seat, seat, role)] },

  'rename-seat': (asker, { seat, name }) =>
    whyNotOther(asker, seat) ??
    (isCaretaker(asker.room.state, asker.seat) ? NO_RENAMING : null) ?? {
      ok: true,
      events: [{ type: 'seat-changed', seat, changes: { name, namedByHost: true } }],
    },

  'hand-over': (asker, { seat }) =>
    whyNotRole(asker, seat, 'host') ?? {
      ok: true,
      events: [giveRole(asker.seat, seat, 'host'), giveRole(asker.seat, asker.seat.id, 'player')],
    },

  'remove-seat': (asker, { seat }) =>
    whyNotOther(asker, seat) ?? {
      ok: true,
      events: [{ type: 'seat-removed', seat }],
      entries: asker.room.ledger.admissions
        .filter((admission) => admission.seat === seat)
        .map(({ token }) => ({ type: 'barred', token })),
    },

  async 'replace-link'({ room, seat }, { link, keepPresent }) {
    if (link === 'host' && isCaretaker(room.state, seat)) return STANDING_IN
    const code = link === 'play' ? await room.rooms.freeCode() : room.access.code
    const access = { code, keys: { ...room.access.keys, [link]: newKey() } }

    const stays = (other: Seat): boolean =>
      other.id === seat.id || outranks(other, { room, seat }) || (keepPresent && other.presence !== 'gone')
    const leaving = room.ledger.admissions.filter(
      (admission) => admission.via === link && !stays(findSeat(room.state, admission.seat) as Seat),
    )
    return {
      ok: true,
      access,
      events: [
        ...leaving.map((admission): RoomEvent => ({ type: 'seat-removed', seat: admission.seat })),
        { type: 'link-replaced', by: seat.id, link },
      ],
    }
  },

  async 'copy-room'({ room, address }) {
    const { built, title } = room.state
    const copy = await room.rooms.draft(address, { maze: packedMaze(built), title })
    return {
      ok: true,
      copy,
      result: { id: copy.id, key: copy.access.keys.host },
      afterwards: () => room.services.log.info({ room: copy.id }, 'room created'),
    }
  },

  async 'delete-room'({ room }) {
    await saving(room.lease.deleteRoom())
    return {
      ok: true,
      afterwards: () => void room.rooms.unload(room, refuse('deleted', 'The host deleted this room.')),
    }
  },
}
