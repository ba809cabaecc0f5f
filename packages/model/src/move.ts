import { DIRECTIONS, Direction } from './direction.ts'
import type { Position } from './position.ts'

export type Move = 'FORWARD' | 'LEFT' | 'RIGHT'

/** What an explorer can be told: one of the labs' moves, or a compass direction to face and step in. */
export const ANY_MOVES = [...DIRECTIONS, 'FORWARD', 'LEFT', 'RIGHT'] as const
export type AnyMove = Move | Direction

export function isTurn(move: AnyMove): move is 'LEFT' | 'RIGHT' {
  return move === 'LEFT' || move === 'RIGHT'
}

export const Move = {
  FORWARD: 'FORWARD',
  LEFT: 'LEFT',
  RIGHT: 'RIGHT',

  newDirection(move: AnyMove, heading: Direction): Direction {
    if (move === 'LEFT') return Direction.getCounterClockwise(heading)
    if (move === 'RIGHT') return Direction.getClockwise(heading)
    return move === 'FORWARD' ? heading : move
  },

  /** Where the move leads if nothing is in the way. A turn stays on its cell. */
  newPosition(move: AnyMove, position: Position, heading: Direction): Position {
    if (isTurn(move)) return position
    return Direction.getNeighbor(Move.newDirection(move, heading), position)
  },
} as const
