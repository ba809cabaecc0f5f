import type { Refusal } from '@mazemates/protocol/answer'
import type { CommandArgs, CommandName, CommandResult } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { Feature } from '@mazemates/protocol/features'
import type { Seat } from '@mazemates/protocol/people/seat'
import type { Seen } from '@mazemates/protocol/seen'
import type { RoomState } from '@mazemates/protocol/state'
import type { Attachments } from '../store/lease.ts'
import type { StoredEntry } from '../store/stored-types.ts'
import type { Records } from './records.ts'
import type { Services } from './services.ts'

/** What is to happen. Nothing has happened yet: the room stores it in one write, applies it, and then tells everyone. */
export interface Change {
  readonly events?: readonly RoomEvent[]
  /** Changes to the room's private records. */
  readonly entries?: readonly StoredEntry[]
  readonly attachments?: Attachments
  /** With this, the write deletes the room and stores nothing else. */
  readonly deletesRoom?: boolean
  /** Updates what is kept only in memory. It runs once the rest is stored and sent. */
  afterwards?(): void
}

export type Decision<Result extends object = object> =
  | Refusal
  | (Change & { readonly ok: true } & (object extends Result
        ? { readonly result?: Result }
        : { readonly result: Result }))

/** What every decision may read. */
export interface RoomFacts extends Pick<Services, 'clock' | 'jobs' | 'newSeed'> {
  readonly state: Readonly<RoomState>
  readonly records: Readonly<Records>
}

/** What every handler is given. Each activity adds the parts of the room that it needs. */
export interface Context extends RoomFacts {
  /** Who sent the command, and from where. */
  readonly seat: Seat
  readonly address: string
  /** One run of a page or a program on that seat. */
  readonly client: string
  /** The server's features that this client lacks. Another client on the seat may have them. */
  readonly missing: readonly Feature[]
  /** What the sender was looking at. A client of release 1.0.0 does not say. */
  readonly seen?: Seen
}

/** A handler for each command. Its input is already checked, and the seat may use it. It changes nothing itself. */
export type Handlers<Name extends CommandName, Needs extends Context> = {
  readonly [N in Name]: (
    context: Needs,
    args: CommandArgs<N>,
  ) => Decision<CommandResult<N>> | Promise<Decision<CommandResult<N>>>
}

/** The decision that these events are to happen. */
export function accept(...events: RoomEvent[]): Change & { readonly ok: true } {
  return { ok: true, events }
}

/** The decision to make this change, with these events after its own. */
export function followedBy(change: Change, ...events: RoomEvent[]): Change & { readonly ok: true } {
  return { ...change, ok: true, events: [...(change.events ?? []), ...events] }
}
