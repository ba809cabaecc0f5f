import type { Cell } from './cell.ts'
import { Direction } from './direction.ts'
import type { Maze } from './maze.ts'
import type { AnyMove } from './move.ts'
import type { Position } from './position.ts'
import { stepFrom } from './step.ts'

export class Explorer {
  position: Position
  heading: Direction

  constructor(position: Position, heading: Direction = 'SOUTH') {
    this.position = position
    this.heading = heading
  }

  lookAhead(maze: Maze): Cell {
    return maze.getStateFor(Direction.getNeighbor(this.heading, this.position))
  }

  /** Returns whether it reached another cell. A compass move into a wall only turns it that way. */
  move(move: AnyMove, maze: Maze): boolean {
    const { position, heading, ms } = stepFrom(maze, this, move)
    this.position = position
    this.heading = heading
    return ms > 0
  }

  /** @internal */
  clone(): Explorer {
    return new Explorer(this.position, this.heading)
  }
}
