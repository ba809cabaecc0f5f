import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { peopleCommands } from '@mazemates/protocol/people/commands'
import type { Role, Seat } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import { saving } from '../refused.ts'
import type { Asker, Handlers } from '../room/handler.ts'
import { packedMaze } from '../room/packed-maze.ts'
import { newKey } from '../secrets.ts'
import { whyNoSpace } from './new-seat.ts'

/** Why the host cannot do something to this seat. Never their own, so a room cannot lose its last host. */
function whyNotOther({ room, seat }: Asker, id: number): Refusal | null {
  if (!findSeat(room.state, id)) return refuse('not-found', 'That person is no longer in this room.')
  return id === seat.id ? refuse('forbidden', 'You cannot do that to yourself. Hand over to someone else.') : null
}

function whyNotRole(asker: Asker, id: number, role: Role): Refusal | null {
  const notOther = whyNotOther(asker, id)
  if (notOther) return notOther
  const other = findSeat(asker.room.state, id) as Seat
  if (other.bot) return refuse('forbidden', 'A bot can only be a player.')
  return other.role === 'spectator' ? whyNoSpace(asker.room.state, role) : null
}

function giveRole(seat: number, role: Role): RoomEvent {
  return { type: 'seat-changed', seat, changes: { role, standIn: false } }
}

export const peopleHandlers: Handlers<keyof typeof peopleCommands> = {
  'set-profile': ({ seat }, changes) => ({ ok: true, events: [{ type: 'seat-changed', seat: seat.id, changes }] }),

  'set-title': ({ seat }, { title }) => ({ ok: true, events: [{ type: 'title-changed', by: seat.id, title }] }),

  'set-settings': ({ seat }, changes) => ({ ok: true, events: [{ type: 'settings-changed', by: seat.id, changes }] }),

  'set-role': (asker, { seat, role }) => whyNotRole(asker, seat, role) ?? { ok: true, events: [giveRole(seat, role)] },

  'hand-over': (asker, { seat }) =>
    whyNotRole(asker, seat, 'host') ?? {
      ok: true,
      events: [giveRole(seat, 'host'), giveRole(asker.seat.id, 'player')],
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
    const code = link === 'play' ? await room.rooms.freeCode() : room.access.code
    const access = { code, keys: { ...room.access.keys, [link]: newKey() } }

    const stays = (id: number): boolean =>
      id === seat.id || (keepPresent && findSeat(room.state, id)?.presence !== 'gone')
    const leaving = room.ledger.admissions.filter((admission) => admission.via === link && !stays(admission.seat))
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
    const { id, access } = await room.rooms.create(address, { maze: packedMaze(built), title })
    return { ok: true, result: { id, key: access.keys.host } }
  },

  async 'delete-room'({ room }) {
    await saving(room.lease.deleteRoom())
    return {
      ok: true,
      afterwards: () => void room.rooms.unload(room, refuse('deleted', 'The host deleted this room.')),
    }
  },
}
