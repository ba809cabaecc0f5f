import type { Playback } from '@mazemates/protocol/watch/state'
import type { Session } from '../session.ts'

/** A room's shared playback, as `room.watch`. */
export class Watch {
  private readonly session: Session

  constructor(session: Session) {
    this.session = session
  }

  get playback(): Playback | null {
    return this.session.replica.state.watch.playback
  }
}
