import type { Position } from '@mazemates/model/position'
import type { SearchName } from '@mazemates/model/search/searches'
import type { Clock } from '@mazemates/protocol/clock'
import type { RoomState } from '@mazemates/protocol/state'
import type { Context } from '../room/command.ts'
import type { Shelf } from './shelf.ts'

/** The part of a question that only the server knows. */
export interface Poll {
  readonly id: number
  readonly search: SearchName
  /** The right answer, and the step that visits it. */
  readonly visit: { readonly step: number; readonly cell: Position }
  /** By seat. */
  readonly guesses: Map<number, Position>
}

export interface WatchContext extends Context {
  readonly polls: Polls
  readonly shelf: Shelf
}

/** Holds the poll of the latest question, and numbers playbacks and questions. */
export class Polls {
  latest: Poll | null = null
  private lastId = 0

  constructor(
    private readonly state: RoomState,
    private readonly clock: Clock,
  ) {}

  /** An id for a new playback, question or run. It comes from the clock, so that none is used again after a restart. */
  get freeId(): number {
    return Math.max(this.lastId + 1, Math.floor(this.clock.now()))
  }

  observe(): void {
    const { playback, submissions } = this.state.watch
    this.lastId = Math.max(this.lastId, submissions?.at(-1)?.id ?? 0)
    if (playback) this.lastId = Math.max(this.lastId, playback.id, playback.question?.id ?? 0)
    else this.latest = null
  }
}
