import { Cell } from './cell.ts'
import { Direction } from './direction.ts'
import type { Maze } from './maze.ts'
import { type AnyMove, Move } from './move.ts'
import type { Position } from './position.ts'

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

  /** @internal Whether the move would take it to another cell. */
  wouldStep(move: AnyMove, maze: Maze): boolean {
    const target = Move.newPosition(move, this.position, this.heading)
    return target !== this.position && Cell.canEnter(maze.getStateFor(target))
  }

  /** Returns whether it reached another cell. A compass move into a wall only turns it that way. */
  move(move: AnyMove, maze: Maze): boolean {
    const steps = this.wouldStep(move, maze)
    if (steps) this.position = Move.newPosition(move, this.position, this.heading)
    this.heading = Move.newDirection(move, this.heading)
    return steps
  }

  /** @internal */
  clone(): Explorer {
    return new Explorer(this.position, this.heading)
  }
}
