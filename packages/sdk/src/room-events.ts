import type { AnyMove } from '@mazemates/model/move'
import type { Refusal } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { Progress } from '@mazemates/protocol/parts/part'
import type { Reaction } from '@mazemates/protocol/people/reactions'

export type Status = 'connected' | 'reconnecting' | 'closed'

/** What a room tells its listeners. */
export interface RoomEvents {
  /** Anything but a move or a pointer: the state, the phase, the connection, or the count of unsaved commands. */
  change(): void
  /** @internal Something happened in the room, and is already applied. */
  event(event: RoomEvent): void
  /** @internal These cells of the maze in play may have changed, by index. A whole new maze is a new `Puzzle` instead. */
  cells(cells: readonly number[]): void
  /** An explorer was told to move: yours at once, the others' as the server reports them. */
  move(seat: number, move: AnyMove, stepped: boolean): void
  /** Some explorer has moved, turned, come into sight or been corrected. */
  explorers(): void
  /** @internal Someone's pointer, view or unfinished stroke has changed. */
  pointer(seat: number): void
  /** @internal Someone has sent a reaction, perhaps you. */
  reaction(seat: number, reaction: Reaction): void
  /** @internal Programs hear this through `onProgress`, which works before they have a room. */
  progress(progress: Progress | null): void
  /** The visit is over, and the room will not reconnect. */
  closed(reason: Refusal): void
}
