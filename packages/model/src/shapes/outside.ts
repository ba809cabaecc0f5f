import { CLOSED, type Maze } from '../maze.ts'
import { boundsOf } from './trace.ts'

/** Whether this is a closed cell that touches no open cell, even at a corner. Around a shape, all cells are. */
export function isOutside(maze: Maze, x: number, y: number): boolean {
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) if (maze.isPassable(column, row)) return false
  }
  return true
}

/** A byte a cell, which is 1 where `isOutside` is true. */
export function outsideOf({ width, cells }: Maze): Uint8Array {
  const outside = new Uint8Array(cells.length).fill(1)
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === CLOSED) continue
    const x = cell % width
    for (let near = x > 0 ? cell - 1 : cell; near <= (x < width - 1 ? cell + 1 : cell); near++) {
      outside[near] = 0
      if (near >= width) outside[near - width] = 0
      if (near + width < cells.length) outside[near + width] = 0
    }
  }
  return outside
}

/**
 * Whether the maze looks carved in a shape: its whole edge is outside, yet its corridors nearly span it and are more
 * than a line. A drawing just begun on a filled maze is no shape.
 */
export function isShaped(maze: Maze): boolean {
  const { width, height, cells } = maze
  for (let x = 0; x < width; x++) if (!isOutside(maze, x, 0) || !isOutside(maze, x, height - 1)) return false
  for (let y = 0; y < height; y++) if (!isOutside(maze, 0, y) || !isOutside(maze, width - 1, y)) return false
  const open = cells.length - maze.count('CLOSED')
  if (open === 0) return false
  const bounds = boundsOf(maze, maze.unmarkedCells())
  const spans = (length: number, side: number): boolean => length + 4 >= 0.75 * side
  return (spans(bounds.width, width) || spans(bounds.height, height)) && open > bounds.width + bounds.height
}
