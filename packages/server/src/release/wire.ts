// What is promised to a program that uses no SDK. `testing/list-types.ts` lists every name in these types.

import type { PointerMessage } from '@mazemates/protocol/building/pointer'
import type { CommandInput, CommandName, CommandResult } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { CreatedRoom, FoundRoom, Sharing } from '@mazemates/protocol/http'
import type { ClientMessages, Handshake, PartMessages, ServerMessages } from '@mazemates/protocol/messages'
import type { MoveMessage } from '@mazemates/protocol/moves'
import type { Part } from '@mazemates/protocol/parts/part'
import type { ReactionMessage } from '@mazemates/protocol/people/reactions'
import type { Seen } from '@mazemates/protocol/seen'
import type { Sight, Snapshot } from '@mazemates/protocol/snapshot'

export interface Http {
  rooms: CreatedRoom
  codes: FoundRoom
  sharing: Sharing
}

export interface Socket {
  handshake: Handshake
  seen: Seen
  part: Part
  move: MoveMessage
  message: keyof ServerMessages | keyof PartMessages | Exclude<keyof ClientMessages, CommandName>
  point: PointerMessage
  react: ReactionMessage
  snapshot: Omit<Snapshot, 'news'>
  sight: Sight
  event: { [Type in RoomEvent['type']]: Omit<Extract<RoomEvent, { type: Type }>, 'type'> }
}

/** As if each were a function from its input to its answer. */
export type Commands = { [Name in CommandName]: (input: CommandInput<Name>) => CommandResult<Name> }
