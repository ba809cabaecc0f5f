import { CLOSED, type Maze } from '../maze.ts'
import type { Position } from '../position.ts'

export const UNREACHABLE = -1

/** The fewest steps from one cell to every cell, by index. All are `UNREACHABLE` from a wall. */
export function distancesFrom(maze: Maze, from: Position): Int32Array {
  const distances = new Int32Array(maze.cells.length).fill(UNREACHABLE)
  if (maze.getStateFor(from) !== 'CLOSED') flood(maze, maze.indexOf(from), distances, createFloodQueue(maze))
  return distances
}

/** The first of the cells with the greatest distance. */
export function farthestCell(distances: Int32Array): number {
  let farthest = 0
  for (let cell = 1; cell < distances.length; cell++) {
    if (distances[cell] > distances[farthest]) farthest = cell
  }
  return farthest
}

/** Has a slot for every passable cell. */
export function createFloodQueue(maze: Maze): Int32Array {
  return new Int32Array(maze.cells.length - maze.count('CLOSED'))
}

/** Fills in the distances of the cells connected to `from`, lists them in `queue` nearest first, and counts them. */
export function flood(maze: Maze, from: number, distances: Int32Array, queue: Int32Array): number {
  const { cells, width } = maze
  let count = 0
  function reach(cell: number, distance: number): void {
    if (cells[cell] === CLOSED || distances[cell] !== UNREACHABLE) return
    distances[cell] = distance
    queue[count++] = cell
  }
  reach(from, 0)
  for (let next = 0; next < count; next++) {
    const cell = queue[next]
    const distance = distances[cell] + 1
    const x = cell % width
    if (cell >= width) reach(cell - width, distance)
    if (cell + width < cells.length) reach(cell + width, distance)
    if (x + 1 < width) reach(cell + 1, distance)
    if (x > 0) reach(cell - 1, distance)
  }
  return count
}
