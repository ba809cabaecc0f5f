import type { Maze } from '@mazemates/model/maze'
import { isOutside, isShaped, outsideOf } from '@mazemates/model/shapes/outside'

/** Each maze is judged once, so that its look does not flip while someone draws on it. */
const judged = new WeakMap<Maze, boolean>()

/** The cells round a shaped maze, which the board leaves blank so that the shape shows. */
export class Outside {
  /** A byte a cell. */
  readonly values: Uint8Array

  private constructor(private readonly maze: Maze) {
    this.values = outsideOf(maze)
  }

  /** Null unless the maze is shaped. */
  static of(maze: Maze): Outside | null {
    if (!judged.has(maze)) judged.set(maze, isShaped(maze))
    return judged.get(maze) ? new Outside(maze) : null
  }

  /** Catches up with these changed cells, and returns the cells that have become outside or inside. */
  update(changed: Iterable<number>): number[] {
    const { maze, values } = this
    const flipped: number[] = []
    for (const cell of changed) {
      const middle = maze.positionOf(cell)
      for (let y = middle.y - 1; y <= middle.y + 1; y++) {
        for (let x = middle.x - 1; x <= middle.x + 1; x++) {
          const near = maze.indexOf({ x, y })
          if (!maze.inMaze({ x, y }) || values[near] === Number(isOutside(maze, x, y))) continue
          values[near] = 1 - values[near]
          flipped.push(near)
        }
      }
    }
    return flipped
  }
}
