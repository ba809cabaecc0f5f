import type { Maze } from '../maze.ts'

/** Whether this is a closed cell that touches no open cell, even at a corner. Around a shape, all cells are. */
export function isOutside(maze: Maze, x: number, y: number): boolean {
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) if (maze.isPassable(column, row)) return false
  }
  return true
}
