import type { Direction } from '@mazemates/model/direction'
import type { Position } from '@mazemates/model/position'

/** Tells that one player's copy of the room now has another at this cell. Players are numbered within their room. */
export type Seen = (receiver: number, mover: number, at: Position) => void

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
const MOVE_MS = 1000 / MOVES_PER_SECOND

/** Paces a peer's player as our SDK paces itself: a late timer is made up for, a pause is not. */
export function paced(send: (direction: Direction) => void): Player {
  let dueAt = 0
  return {
    move(direction: Direction): Promise<void> {
      const now = performance.now()
      dueAt = (now - dueAt <= 60 ? dueAt : now) + MOVE_MS
      send(direction)
      return new Promise((resolve) => setTimeout(resolve, Math.ceil(dueAt - now)))
    },
  }
}
