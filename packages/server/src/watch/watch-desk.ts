import type { RoomEvent } from '@mazemates/protocol/events'
import type { Room } from '../room/room.ts'

/** What the server alone knows of a playback. */
export class WatchDesk {
  readonly room: Room

  constructor(room: Room) {
    this.room = room
  }

  /** Sees each event after it is applied and before it is sent. */
  observe(_event: RoomEvent): void {}
}
