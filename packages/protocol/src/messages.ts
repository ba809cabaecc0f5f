import type { Answer, Refusal } from './answer.ts'
import type { PointerMessage, SeatPointer } from './building/pointer.ts'
import type { CommandAnswer, CommandInput, CommandName } from './commands.ts'
import type { RoomEvent } from './events.ts'
import type { MoveMessage } from './moves.ts'
import type { Sight } from './race/sight.ts'
import type { Snapshot } from './snapshot.ts'

/** A server that learns a later one must go on speaking this one: released programs depend on it. */
export const PROTOCOL_VERSION = 1

/** Socket.IO's `auth`. The room's id is also the `room` query parameter, by which a proxy routes. */
export interface Handshake {
  readonly protocol: number
  readonly room: string
  readonly key: string
  /** A secret that the client made up. It finds the same seat again. */
  readonly token: string
  /** With a command's `n`, it tells a command that is sent again from a new one. */
  readonly client: string
  /** For a new seat. */
  readonly name?: string
  readonly color?: number
}

/** Moves, two characters each, and pointers. */
export type Tick = [moves: string, pointers?: readonly SeatPointer[]]

export interface ServerMessages {
  snapshot(snapshot: Snapshot): void
  events(seq: number, events: readonly RoomEvent[]): void
  /** In a small room, a longer name would outweigh the moves. */
  t(...tick: Tick): void
  sight(sight: Sight): void
  'move-refused'(n: number, refusal: Refusal): void
  /** The last message: reconnecting would not help. */
  dismissed(refusal: Refusal): void
}

export type ClientMessages = {
  [Name in CommandName]: (
    input: CommandInput<Name> & { n?: number },
    reply: (answer: CommandAnswer<Name>) => void,
  ) => void
} & {
  move(message: MoveMessage, reply?: (answer: Answer) => void): void
  point(message: PointerMessage): void
  time(message: object, reply: (answer: Answer<{ serverTime: number }>) => void): void
}
