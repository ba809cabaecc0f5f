import type { Direction } from '@mazemates/model/direction'
import type { Position } from '@mazemates/model/position'

/** Tells that a watcher's copy of the room now has another player at this cell. Players are numbered within their room. */
export type Seen = (watcher: number, mover: number, at: Position) => void

export interface Player {
  /** Resolves when the next move is due. */
  move(direction: Direction): Promise<void>
}

/** The client side of a system under test. */
export interface Game {
  /** Resolves once everyone may move. */
  openRoom(url: string, size: number, seen: Seen): Promise<Player[]>
}

export const MOVES_PER_SECOND = 10

/**
 * The first and the last to join a room are watchers: they run the system's own client, and delays are measured there.
 * The others are bare sockets that drop what they read. A core cannot run hundreds of whole clients on time.
 */
export function isWatcher(number: number, size: number): boolean {
  return number === 0 || number === size - 1
}

/** Paces a player as our SDK paces itself: a late timer is made up for, a pause is not. `send` may give the step's time. */
export function paced(send: (direction: Direction, dueAt: number) => number | undefined): Player {
  let dueAt = 0
  return {
    move(direction: Direction): Promise<void> {
      const now = performance.now()
      if (now - dueAt > 60) dueAt = now
      dueAt += send(direction, dueAt) ?? 1000 / MOVES_PER_SECOND
      return new Promise((resolve) => setTimeout(resolve, Math.max(0, Math.ceil(dueAt - now))))
    },
  }
}
