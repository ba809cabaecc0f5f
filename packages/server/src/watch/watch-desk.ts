import type { Position } from '@mazemates/model/position'
import type { SearchName } from '@mazemates/model/search/searches'
import type { Room } from '../room/room.ts'

/** The secret side of a question. */
export interface Poll {
  readonly id: number
  readonly search: SearchName
  /** The right answer, and the step that visits it. */
  readonly visit: { readonly step: number; readonly cell: Position }
  /** By seat. */
  readonly guesses: Map<number, Position>
}

/** What the server alone knows of a playback. */
export class WatchDesk {
  poll: Poll | null = null
  private readonly room: Room
  private lastId = 0

  constructor(room: Room) {
    this.room = room
  }

  /** For a playback or a question. It comes from the clock, so that none is used again after a restart. */
  nextId(): number {
    this.lastId = Math.max(this.lastId + 1, Math.floor(this.room.services.clock.now()))
    return this.lastId
  }

  /** Runs after each event is applied and before it is sent. */
  observe(): void {
    if (!this.room.state.watch.playback) this.poll = null
  }
}
