import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { LinkKind } from '@mazemates/protocol/links'
import type { peopleCommands } from '@mazemates/protocol/people/commands'
import {
  isOwner,
  mayChooseName,
  type NameRule,
  REMOVED_NAME,
  type Role,
  type Seat,
} from '@mazemates/protocol/people/seat'
import { whyNot } from '@mazemates/protocol/powers'
import { findSeat } from '@mazemates/protocol/state'
import { accept, type Change, type Context, type Decision, type Handlers } from '../room/command.ts'
import { packedMaze } from '../room/packed-maze.ts'
import type { RoomMaker } from '../room/room-maker.ts'
import { newKey } from '../secrets.ts'
import type { Access } from '../store/rows.ts'
import type { StoredEntry } from '../store/stored-types.ts'
import { isOfPerson, seatOf, tokensOf } from './admission.ts'
import { freeName, isAllowed, isRude, uniqueName } from './names.ts'
import { placeFor, type SeatingFacts } from './new-seat.ts'

export interface PeopleContext extends Context, SeatingFacts {
  readonly access: Access
  readonly maker: Pick<RoomMaker, 'draft' | 'freeCode' | 'logCreated'>
}

type Effects = Required<Pick<Change, 'events' | 'entries'>>

/** The seat that a host's command names. It is never their own, so a room cannot lose its last host. */
function otherSeat({ state, seat }: Context, id: number): Refusal | { ok: true; other: Seat } {
  const other = findSeat(state, id)
  if (!other) return refuse('not-found', 'That person is no longer in this room.')
  if (id === seat.id) return refuse('forbidden', 'You cannot do that to yourself. Hand over to someone else.')
  return { ok: true, other }
}

function roleChange(seat: number, role: Role): RoomEvent {
  return { type: 'seat-changed', seat, changes: { role, standIn: false } }
}

function giveRole(context: PeopleContext, id: number, role: Role, ...more: RoomEvent[]): Decision {
  const found = otherSeat(context, id)
  if (!found.ok) return found
  if (found.other.bot) return refuse('forbidden', 'A bot can only be a player.')
  const place = placeFor(context, found.other.role === 'spectator' ? role : 'spectator')
  return place.ok ? accept(...place.events, roleChange(id, role), ...more) : place
}

/** Takes a name out of past results, guesses and History too. */
function renamedEverywhere({ id, name }: Seat, to: string): StoredEntry {
  return { type: 'renamed', seat: id, from: name, to }
}

function withUniqueName({ state }: Context, id: number, name: string): string {
  const others = state.seats.filter((seat) => seat.id !== id)
  return uniqueName(name, others)
}

/** Gives an animal's name to each who chose one that the rule forbids. Only rude ones are taken out of past results. */
function enforceNames({ state, newSeed }: Context, rule: NameRule): Effects {
  const taken = [...state.seats]
  const offenders = state.seats.filter(
    (seat) => !isOwner(seat) && !seat.bot && !seat.namedByHost && !isAllowed(seat.name, rule),
  )
  const renamed = offenders.map((seat) => {
    const name = freeName(taken, newSeed())
    taken.push({ ...seat, name })
    return { seat, name }
  })
  return {
    events: renamed.map(({ seat, name }) => ({ type: 'seat-changed', seat: seat.id, changes: { name } })),
    entries: renamed.filter(({ seat }) => isRude(seat.name)).map(({ seat, name }) => renamedEverywhere(seat, name)),
  }
}

/** Removes the seat and its browser's other one, and bars that browser, unless it is also an owner's, as a TV may be. */
function removal(context: Context, removed: Seat): Effects {
  const { admissions } = context.records
  const own = admissions.find(({ seat }) => seat === removed.id)
  if (!own) return { events: [{ type: 'seat-removed', seat: removed.id }], entries: [] }
  const others = admissions.filter((other) => other !== own && isOfPerson(other, own.person ?? own.token))
  const isOwnersBrowser = others.some((other) => isOwner(seatOf(context, other)))
  const leaving = isOwnersBrowser ? [own] : [own, ...others]
  const barred = [...leaving.flatMap(tokensOf), ...(own.person && !isOwnersBrowser ? [own.person] : [])]
  return {
    events: leaving.map(({ seat }) => ({ type: 'seat-removed', seat })),
    entries: [
      ...[...new Set(barred)].map((token): StoredEntry => ({ type: 'barred', token })),
      ...leaving.map((admission) => renamedEverywhere(seatOf(context, admission), REMOVED_NAME)),
    ],
  }
}

/** Shuts out those who came by the link until they bring the new one. Their seats and points wait for them. */
function revocation(context: Context, link: LinkKind, keepPresent: boolean): Effects {
  const stays = (seat: Seat): boolean =>
    seat.id === context.seat.id || (link !== 'host' && isOwner(seat)) || (keepPresent && seat.presence !== 'gone')
  const revoked = context.records.admissions.filter((known) => known.via === link && !stays(seatOf(context, known)))
  return {
    entries: revoked.map((admission) => ({ type: 'admitted', ...admission, revoked: true })),
    events: revoked.flatMap((admission): RoomEvent[] => {
      const { id, role } = seatOf(context, admission)
      const gone: RoomEvent = { type: 'presence-changed', seat: id, presence: 'gone' }
      return role === 'host' ? [roleChange(id, 'player'), gone] : [gone]
    }),
  }
}

export const peopleHandlers: Handlers<keyof typeof peopleCommands, PeopleContext> = {
  'set-profile'(context, { name, ...changes }) {
    const { seat } = context
    const { names } = context.state.settings
    if (name === undefined) return accept({ type: 'seat-changed', seat: seat.id, changes })
    if (!mayChooseName(seat, names)) {
      return refuse(
        'forbidden',
        seat.namedByHost ? 'The host chose your name.' : 'The host has chosen animal names only.',
      )
    }
    if (!isOwner(seat) && !isAllowed(name, names))
      return refuse('forbidden', "The host's word filter does not allow that name.")
    return accept({
      type: 'seat-changed',
      seat: seat.id,
      changes: { ...changes, name: withUniqueName(context, seat.id, name) },
    })
  },

  'set-tab': ({ seat }, changes) => accept({ type: 'seat-changed', seat: seat.id, changes }),

  'set-title': ({ seat }, { title }) => accept({ type: 'title-changed', by: seat.id, title }),

  'set-settings'(context, changes) {
    const { events, entries } = enforceNames(context, changes.names ?? 'any')
    return { ...accept({ type: 'settings-changed', by: context.seat.id, changes }, ...events), entries }
  },

  'set-role': (context, { seat, role }) => giveRole(context, seat, role),

  'hand-over': (context, { seat }) => giveRole(context, seat, 'host', roleChange(context.seat.id, 'player')),

  'rename-seat'(context, { seat, name: wanted }) {
    const found = otherSeat(context, seat)
    if (!found.ok) return found
    const name = withUniqueName(context, seat, wanted)
    const entries = [renamedEverywhere(found.other, name)]
    return { ...accept({ type: 'seat-changed', seat, changes: { name, namedByHost: true } }), entries }
  },

  'remove-seat'(context, { seat }) {
    const found = otherSeat(context, seat)
    if (!found.ok) return found
    // A stand-in may remove only bots.
    const refusal = found.other.bot ? null : whyNot(context.state, context.seat, 'host')
    return refusal ?? { ok: true, ...removal(context, found.other) }
  },

  'forget-removals': () => ({ ok: true, entries: [{ type: 'bars-lifted' }] }),

  async 'replace-link'(context, { link, keepPresent }) {
    const { seat, access, maker } = context
    const code = link === 'play' ? await maker.freeCode() : access.code
    const { events, entries } = revocation(context, link, keepPresent)
    return {
      ...accept(...events, { type: 'link-replaced', by: seat.id, link }),
      entries,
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
