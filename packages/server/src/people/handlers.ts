import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { peopleCommands } from '@mazemates/protocol/people/commands'
import { mayChooseName, type Role, type Seat } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import { accept, type Context, type Handlers } from '../room/command.ts'
import { packedMaze } from '../room/packed-maze.ts'
import type { RoomMaker } from '../room/room-maker.ts'
import { newKey } from '../secrets.ts'
import type { Access } from '../store/rows.ts'
import { whyNoSpace } from './new-seat.ts'
import { isCaretaker } from './stand-in.ts'

export interface PeopleContext extends Context {
  readonly access: Access
  readonly maker: Pick<RoomMaker, 'draft' | 'freeCode' | 'logCreated'>
}

const NO_RENAMING = refuse('forbidden', "The room's own host is only away, so renaming is left to them.")
const STANDING_IN = refuse('forbidden', "The room's own host is only away, so they keep their seat and their link.")

function outranks(other: Seat, { state, seat }: Context): boolean {
  return isCaretaker(state, seat) && other.role === 'host' && !other.standIn
}

/** Why the host cannot act on this seat. They never can on their own, so a room cannot lose its last host. */
function whyNotOther(context: Context, id: number): Refusal | null {
  const other = findSeat(context.state, id)
  if (!other) return refuse('not-found', 'That person is no longer in this room.')
  if (id === context.seat.id) return refuse('forbidden', 'You cannot do that to yourself. Hand over to someone else.')
  return outranks(other, context) ? STANDING_IN : null
}

function whyNotRole(context: Context, id: number, role: Role): Refusal | null {
  const notOther = whyNotOther(context, id)
  if (notOther) return notOther
  const other = findSeat(context.state, id) as Seat
  if (other.bot) return refuse('forbidden', 'A bot can only be a player.')
  return other.role === 'spectator' ? whyNoSpace(context.state, role) : null
}

function giveRole(giver: Seat, seat: number, role: Role): RoomEvent {
  return { type: 'seat-changed', seat, changes: { role, standIn: giver.standIn && role === 'host' } }
}

export const peopleHandlers: Handlers<keyof typeof peopleCommands, PeopleContext> = {
  'set-profile'({ seat }, changes) {
    if (changes.name !== undefined && !mayChooseName(seat)) return refuse('forbidden', 'The host chose your name.')
    return accept({ type: 'seat-changed', seat: seat.id, changes })
  },

  'set-tab': ({ seat }, changes) => accept({ type: 'seat-changed', seat: seat.id, changes }),

  'set-title': ({ seat }, { title }) => accept({ type: 'title-changed', by: seat.id, title }),

  'set-settings': ({ seat }, changes) => accept({ type: 'settings-changed', by: seat.id, changes }),

  'set-role': (context, { seat, role }) =>
    whyNotRole(context, seat, role) ?? accept(giveRole(context.seat, seat, role)),

  'rename-seat': (context, { seat, name }) =>
    whyNotOther(context, seat) ??
    (isCaretaker(context.state, context.seat) ? NO_RENAMING : null) ??
    accept({ type: 'seat-changed', seat, changes: { name, namedByHost: true } }),

  'hand-over': (context, { seat }) =>
    whyNotRole(context, seat, 'host') ??
    accept(giveRole(context.seat, seat, 'host'), giveRole(context.seat, context.seat.id, 'player')),

  'remove-seat': (context, { seat }) =>
    whyNotOther(context, seat) ?? {
      ...accept({ type: 'seat-removed', seat }),
      entries: context.records.admissions
        .filter((admission) => admission.seat === seat)
        .map(({ token }) => ({ type: 'barred', token })),
    },

  async 'replace-link'(context, { link, keepPresent }) {
    const { state, records, seat, access, maker } = context
    if (link === 'host' && isCaretaker(state, seat)) return STANDING_IN
    const code = link === 'play' ? await maker.freeCode() : access.code

    const stays = (other: Seat): boolean =>
      other.id === seat.id || outranks(other, context) || (keepPresent && other.presence !== 'gone')
    const removals = records.admissions
      .filter((admission) => admission.via === link && !stays(findSeat(state, admission.seat) as Seat))
      .map((admission): RoomEvent => ({ type: 'seat-removed', seat: admission.seat }))
    return {
      ...accept(...removals, { type: 'link-replaced', by: seat.id, link }),
      attachments: { access: { code, keys: { ...access.keys, [link]: newKey() } } },
    }
  },

  async 'copy-room'({ state, address, maker }) {
    const copy = await maker.draft(address, { maze: packedMaze(state.built), title: state.title })
    return {
      ok: true,
      attachments: { copy },
      result: { id: copy.id, key: copy.access.keys.host },
      afterwards: () => maker.logCreated(copy),
    }
  },

  'delete-room': () => ({ ok: true, deletesRoom: true }),
}
