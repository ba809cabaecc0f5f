import type { Refusal } from '@mazemates/protocol/answer'
import type { CommandArgs, CommandName, CommandResult } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { Seat } from '@mazemates/protocol/people/seat'
import type { Access, NewRoom } from '../store/store.ts'
import type { LedgerEntry } from './ledger.ts'
import type { Room } from './room.ts'

/** What is to happen. Nothing has happened yet: the room commits it, applies it, and only then tells anyone. */
export interface Change {
  readonly events?: readonly RoomEvent[]
  readonly entries?: readonly LedgerEntry[]
  /** New ways into the room. */
  readonly access?: Access
  /** Another room, which is saved with the receipt so that a repeat finds it made. */
  readonly copy?: NewRoom
  /** For what is only kept in memory. It runs once the rest is committed and sent. */
  afterwards?(): void
}

export type Decision<Result extends object = object> =
  | Refusal
  | (Change & { readonly ok: true } & (object extends Result
        ? { readonly result?: Result }
        : { readonly result: Result }))

export interface Asker {
  readonly room: Room
  readonly seat: Seat
  readonly address: string
}

/** The rule of each command. Its input is already checked, and the seat may use it. */
export type Handlers<Name extends CommandName> = {
  readonly [N in Name]: (
    asker: Asker,
    args: CommandArgs<N>,
  ) => Decision<CommandResult<N>> | Promise<Decision<CommandResult<N>>>
}
