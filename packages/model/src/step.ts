import type { Direction } from './direction.ts'
import type { Maze } from './maze.ts'
import { type AnyMove, isTurn, Move } from './move.ts'
import type { Position } from './position.ts'

/** How long a step onto plain floor takes, unless a kind of round sets a pace of its own. */
export const FLOOR_MS = 100

/** Where an explorer stands, and which way it faces. */
export interface Pose {
  readonly position: Position
  readonly heading: Direction
}

/** The pose that a move leads to, and the time that it takes. A turn, or a bump into a wall, takes 0 ms. */
export interface Step extends Pose {
  readonly ms: number
}

/** How long it takes to step onto the cell with this index. */
export function stepMsOnto(maze: Maze, cell: number, floorMs: number = FLOOR_MS): number {
  return floorMs * maze.costOf(cell)
}

/** The one rule for moving. The server, prediction, bots, replays and reviews all go by it. */
export function stepFrom(maze: Maze, from: Pose, move: AnyMove, floorMs: number = FLOOR_MS): Step {
  const heading = Move.newDirection(move, from.heading)
  const position = Move.newPosition(move, from.position, from.heading)
  if (isTurn(move) || maze.getStateFor(position) === 'CLOSED') return { position: from.position, heading, ms: 0 }
  return { position, heading, ms: stepMsOnto(maze, maze.indexOf(position), floorMs) }
}
