import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { LinkKind } from '@mazemates/protocol/links'
import { animalNamed, animalOf } from '@mazemates/protocol/people/animals'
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
import type { History } from '../building/history.ts'
import { lessonsForCopy } from '../lessons/kept-lessons.ts'
import { accept, type Change, type Context, type Decision, type Handlers } from '../room/command.ts'
import { packAhead } from '../room/packed-maze.ts'
import type { RoomMaker } from '../room/room-maker.ts'
import { newKey } from '../secrets.ts'
import type { Access } from '../store/rows.ts'
import type { StoredEntry } from '../store/stored-types.ts'
import type { Shelf } from '../watch/shelf.ts'
import { enforceAuthorNames } from '../watch/submissions.ts'
import { admissionsOfBrowser, seatOf, tokensOf } from './admission.ts'
import { isAllowed, nameAfter, uniqueName } from './names.ts'
import { placeFor, type SeatingFacts } from './new-seat.ts'
import { roleChange } from './stand-in.ts'

export interface PeopleContext extends Context, SeatingFacts {
  readonly roomId: string
  readonly shelf: Pick<Shelf, 'computersOf'>
  readonly access: Access
  readonly history: Pick<History, 'forCopy'>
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

/** Gives their animal's name to each who chose one that the rule forbids. */
function enforceNames({ state }: Context, rule: NameRule): RoomEvent[] {
  const taken = [...state.seats]
  const offenders = state.seats.filter(
    (seat) => !isOwner(seat) && !seat.bot && !seat.namedByHost && !isAllowed(seat.name, rule),
  )
  return offenders.map((seat) => {
    const name = nameAfter(
      animalOf(seat),
      seat,
      taken.filter(({ id }) => id !== seat.id),
    )
    taken.push({ ...seat, name })
    return { type: 'seat-changed', seat: seat.id, changes: { name } }
  })
}

/** The seat, and then its browser's other one. An owner's TV stands alone, so that nothing done to it reaches the owner. */
function seatsOfPerson(context: Context, seat: Seat): { seats: Seat[]; secrets: string[] } {
  const admissions = admissionsOfBrowser(context, seat.id)
  const others = admissions.slice(1).map((other) => seatOf(context, other))
  if (others.some(isOwner)) return { seats: [seat], secrets: [] }
  const secrets = admissions.flatMap((admission) => [...tokensOf(admission), admission.person ?? admission.token])
  return { seats: [seat, ...others], secrets: [...new Set(secrets)] }
}

function renaming(context: Context, renamed: Seat, wanted: string): Effects {
  const { seats } = seatsOfPerson(context, renamed)
  const taken = context.state.seats.filter((other) => !seats.includes(other))
  const effects = { events: [] as RoomEvent[], entries: [] as StoredEntry[] }
  for (const seat of seats) {
    const name = uniqueName(wanted, taken)
    taken.push({ ...seat, name })
    effects.events.push({ type: 'seat-changed', seat: seat.id, changes: { name, namedByHost: true } })
    effects.entries.push(renamedEverywhere(seat, name))
  }
  return effects
}

function removal(context: PeopleContext, removed: Seat): Effects {
  const { seats, secrets } = seatsOfPerson(context, removed)
  const barred = new Set([...secrets, ...context.shelf.computersOf(removed.id)])
  return {
    events: seats.map(({ id }) => ({ type: 'seat-removed', seat: id })),
    entries: [
      ...[...barred].map((token): StoredEntry => ({ type: 'barred', token })),
      ...seats.filter(({ bot }) => !bot).map((seat) => renamedEverywhere(seat, REMOVED_NAME)),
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
    const others = context.state.seats.filter((other) => other !== seat)
    if (name === undefined) {
      // Someone who is called after their animal is called after the new one.
      const { animal } = changes
      const follows = animal && !seat.namedByHost && animalNamed(seat.name) === animalOf(seat)
      const renamed = follows && { name: nameAfter(animal, seat, others) }
      return accept({ type: 'seat-changed', seat: seat.id, changes: { ...changes, ...renamed } })
    }
    if (!mayChooseName(seat, names)) {
      return refuse(
        'forbidden',
        seat.namedByHost ? 'The host chose your name.' : 'The host has chosen animal names only.',
      )
    }
    if (!isOwner(seat) && !isAllowed(name, names))
      return refuse('forbidden', "The host's word filter does not allow that name.")
    return accept({ type: 'seat-changed', seat: seat.id, changes: { ...changes, name: uniqueName(name, others) } })
  },

  'set-tab': ({ seat }, changes) => accept({ type: 'seat-changed', seat: seat.id, changes }),

  'set-title': ({ seat }, { title }) => accept({ type: 'title-changed', by: seat.id, title }),

  'set-settings': (context, changes) =>
    accept(
      { type: 'settings-changed', by: context.seat.id, changes },
      ...enforceNames(context, changes.names ?? 'any'),
      ...enforceAuthorNames(context, changes.names ?? 'any'),
    ),

  'set-role': (context, { seat, role }) => giveRole(context, seat, role),

  'hand-over': (context, { seat }) => giveRole(context, seat, 'host', roleChange(context.seat.id, 'player')),

  'rename-seat'(context, { seat, name }) {
    const found = otherSeat(context, seat)
    return found.ok ? { ok: true, ...renaming(context, found.other, name) } : found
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

  async 'copy-room'({ roomId, state, records, seat, address, maker, history, jobs }) {
    const copy = await maker.draft(address, {
      maze: await packAhead(state.built, jobs),
      title: state.title,
      isTitleFromFile: records.isTitleFromFile,
      lessons: lessonsForCopy(records.lessons, isOwner(seat)),
      by: `${roomId}:${seat.id}`,
    })
    const { copied, leftOut } = await history.forCopy()
    return {
      ok: true,
      attachments: { copy: { ...copy, versions: copied } },
      result: { id: copy.id, key: copy.access.keys.host, ...(leftOut > 0 && { versionsLeftOut: leftOut }) },
      afterwards: () => maker.logCreated(copy),
    }
  },

  'delete-room': () => ({ ok: true, deletesRoom: true }),
}
