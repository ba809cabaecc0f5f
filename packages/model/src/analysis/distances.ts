import { ArrayQueue } from '../containers/queue.ts'
import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'

export const UNREACHABLE = -1

/** The fewest steps from one cell to every cell, by index. All are `UNREACHABLE` from a wall. */
export function distancesFrom(maze: Maze, from: Position): Int32Array {
  const distances = new Int32Array(maze.cells.length).fill(UNREACHABLE)
  if (maze.getStateFor(from) !== 'CLOSED') flood(maze, maze.indexOf(from), distances)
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

/** Fills in the distances of the cells connected to the open cell `from`, breadth-first, and returns their number. */
export function flood(maze: Maze, from: number, distances: Int32Array): number {
  const frontier = new ArrayQueue<number>()
  frontier.add(from)
  distances[from] = 0
  let count = 0
  for (; frontier.size() > 0; count++) {
    const cell = frontier.remove()
    for (const next of maze.grid.neighbors(cell)) {
      if (!maze.isPassableAt(next) || distances[next] !== UNREACHABLE) continue
      distances[next] = distances[cell] + 1
      frontier.add(next)
    }
  }
  return count
}
