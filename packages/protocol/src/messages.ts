import type { Answer, Refusal } from './answer.ts'
import type { PointerMessage, SeatPointer } from './building/pointer.ts'
import type { CommandAnswer, CommandInput, CommandName } from './commands.ts'
import type { RoomEvent } from './events.ts'
import type { Feature } from './features.ts'
import type { MoveMessage } from './moves.ts'
import type { Part } from './parts/part.ts'
import type { Animal } from './people/animals.ts'
import type { Reaction, ReactionMessage } from './people/reactions.ts'
import type { Seen } from './seen.ts'
import type { Sight, Snapshot } from './snapshot.ts'

/** Released programs send this number, so it stays. The protocol grows by features instead. */
export const PROTOCOL_VERSION = 1

/** Socket.IO's `auth`. The room's id is also the `room` query parameter, by which a proxy routes. */
export interface Handshake {
  readonly protocol: number
  readonly room: string
  readonly key: string
  /** A secret that the client made up. It finds the same seat again. */
  readonly token: string
  /** New for each run of a program. With a command's `n`, it tells a resent command from a new one. */
  readonly client: string
  /**
   * A secret that is the same for every link that this browser opens to this room. By it, someone who comes with a new
   * token gets their seat back, and a removal holds for every link.
   */
  readonly person?: string
  /** For a new seat. */
  readonly name?: string
  readonly color?: number
  readonly animal?: Animal
  /** What the client understands. One that names nothing is taken for release 1.0.0. */
  readonly features?: readonly Feature[]
}

/** The commands that store nothing. A query gets no receipt, and does not count as unsaved work while it waits. */
export const QUERIES: ReadonlySet<CommandName> = new Set([
  'get-undo',
  'list-versions',
  'get-runs',
  'get-results-csv',
  'get-guess',
  'get-guesses-csv',
  'get-lessons',
  'get-marks',
  'get-attempt',
  'get-marks-csv',
  'get-work',
  'note-progress',
  'get-submission',
])

/** Moves, two characters each, and pointers. */
export type Tick = [moves: string, pointers?: readonly SeatPointer[]]

export interface ServerMessages {
  snapshot(snapshot: Snapshot): void
  events(seq: number, events: readonly RoomEvent[]): void
  /** A tick. Its name is short because in a small room a longer one would outweigh the moves. */
  t(...tick: Tick): void
  sight(sight: Sight): void
  /** Only for a client that names the feature `people:reactions`. */
  reaction(seat: number, reaction: Reaction): void
  'move-refused'(n: number, refusal: Refusal): void
  /** The last message: reconnecting would not help. */
  dismissed(refusal: Refusal): void
}

/** Only for a client that names `PARTS_FEATURE`. Neither a room nor a session sees these. */
export interface PartMessages {
  /** The server's first message: it takes parts too. `timeoutMs` is how long it waits for a heartbeat. */
  'parts-accepted'(timeoutMs: number): void
  /** Either way. */
  part(part: Part, acknowledge: () => void): void
}

export type ClientMessages = {
  [Name in CommandName]: (
    input: CommandInput<Name> & { n?: number; seen?: Seen },
    reply: (answer: CommandAnswer<Name>) => void,
  ) => void
} & {
  move(message: MoveMessage, reply?: (answer: Answer) => void): void
  point(message: PointerMessage): void
  react(message: ReactionMessage, reply?: (answer: Answer) => void): void
  time(message: object, reply: (answer: Answer<{ serverTime: number }>) => void): void
}
