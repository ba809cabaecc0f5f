import type { RoomState } from './state.ts'

/** What a client was looking at when it made a command. A command that acts on one of these is refused once it has gone. */
export interface Seen {
  /** The id of the built maze. */
  readonly maze: number
  /** The race state's `lastStartedAt`. */
  readonly round: number
}

export function seenIn({ built, race }: RoomState): Seen {
  return { maze: built.id, round: race.lastStartedAt }
}
