import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { type Seen, seenIn } from '@mazemates/protocol/seen'
import type { StoredAuthorship } from '../store/stored-types.ts'
import type { Context, RoomFacts } from './command.ts'

const UNSEEN: Record<keyof Seen, Refusal> = {
  maze: refuse('stale', 'The maze was replaced before that reached the room, so it was not done.'),
  round: refuse('stale', 'A race began before that reached the room, so it was not done.'),
}

/** The earliest maze or round from which this client's own commands alone have led to the present one. */
function ownSince({ state, records }: RoomFacts, client: string, subject: keyof Seen): number {
  const present = seenIn(state)[subject]
  const author = records.authors.find((known) => known.subject === subject)
  return author?.client === client && author.latest === present ? author.since : present
}

/** A refusal if someone else has replaced the maze, or a round has begun, since the sender last saw the room. */
export function whyUnseen(context: Context, subject: keyof Seen): Refusal | null {
  const { seen, client } = context
  if (!seen) return null
  // A restart forgets a round that never ended, so a sender may have seen a later one than the room knows of.
  const isAhead = subject === 'maze' && seen.maze > context.state.built.id
  return isAhead || seen[subject] < ownSince(context, client, subject) ? UNSEEN[subject] : null
}

/** What these events make the client the author of, so that its next commands count as having seen it. */
export function authorshipOf(room: RoomFacts, client: string, events: readonly RoomEvent[]): StoredAuthorship[] {
  const made = (subject: keyof Seen, latest: number): StoredAuthorship[] => [
    // A round is named by its time, and the clock may have been put back since the last.
    { subject, client, since: Math.min(latest, ownSince(room, client, subject)), latest },
  ]
  return events.flatMap((event) => {
    if (event.type === 'maze-replaced') return made('maze', event.id)
    return event.type === 'race-started' ? made('round', event.round.startsAt) : []
  })
}
