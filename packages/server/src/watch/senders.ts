import { type Answer, refuse } from '@mazemates/protocol/answer'
import { isOwner, type Seat } from '@mazemates/protocol/people/seat'
import { type Author, submissionsOf } from '@mazemates/protocol/watch/submissions'
import type { Sender } from '@mazemates/protocol/watch/submitting'
import { BAD_LINK, isRevoked, linkKindOf } from '../people/admission.ts'
import { identityForNewSeat, uniqueName } from '../people/names.ts'
import { keyOf } from '../people/word-filter.ts'
import { REMOVED } from '../room/audience.ts'
import type { RoomFacts } from '../room/command.ts'
import { hashOf } from '../secrets.ts'
import type { Access } from '../store/rows.ts'
import type { Origin, Shelf } from './shelf.ts'

const WATCH_LINK = refuse('forbidden', 'This is the watch link, which cannot send a run. Ask for the play link.')
const WATCHING = refuse('forbidden', 'You are only watching in this room, so you cannot send a run.')
const LOCKED = refuse(
  'locked',
  'The host has locked this room, so it takes runs only from people who are in it. Give --name with your name in the room, or ask them to let you in.',
)

export interface SenderNeeds extends RoomFacts {
  readonly access: Access
  readonly shelf: Shelf
}

export interface Admitted {
  readonly author: Author
  readonly origin: Origin
  readonly hasHostLink: boolean
}

/** The seat with the name that the sender gave, unless another computer sends its runs. */
function seatNamed({ state, records }: RoomFacts, name: string, hasHostLink: boolean): Seat | undefined {
  const mayBeTheirs = (seat: Seat): boolean =>
    hasHostLink ||
    (!isOwner(seat) && !isRevoked(records, seat.id) && !submissionsOf(state.watch).some((run) => run.seat === seat.id))
  if (name === '' && hasHostLink) {
    const owners = state.seats.filter(isOwner)
    return owners.find(({ presence }) => presence === 'here') ?? owners.at(-1)
  }
  return state.seats.find((seat) => !seat.bot && keyOf(seat.name) === name && mayBeTheirs(seat))
}

/** Decides whose a run is. A sender takes no seat: the run goes to the seat of that name, or else stands under the name. */
export function admitSender(room: SenderNeeds, sender: Sender): Answer<Admitted> {
  const { state, records, shelf } = room
  const via = linkKindOf(sender.key, room.access)
  if (!via) return BAD_LINK
  if (via === 'watch') return WATCH_LINK
  const hasHostLink = via === 'host'
  const origin = { computer: hashOf(sender.computer), name: keyOf(sender.name ?? '') }
  if (!hasHostLink && records.barred.includes(origin.computer)) return REMOVED

  const earlier = shelf.latestFrom(origin)?.submission
  const seat = earlier ? state.seats.find(({ id }) => id === earlier.seat) : seatNamed(room, origin.name, hasHostLink)
  if (seat?.role === 'spectator' && !hasHostLink) return WATCHING
  const admitted = (name: string): Answer<Admitted> => {
    return { ok: true, author: { name, seat: seat?.id ?? null }, origin, hasHostLink }
  }
  const known = seat ?? earlier
  if (known) return admitted(known.name)
  if (state.settings.locked && !hasHostLink) return LOCKED
  const { name } = identityForNewSeat(room, { role: hasHostLink ? 'host' : 'player', bot: null }, sender)
  return admitted(uniqueName(name, [...state.seats, ...submissionsOf(state.watch)]))
}
