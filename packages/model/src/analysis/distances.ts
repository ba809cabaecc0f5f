import { BinaryHeap } from '../containers/binary-heap.ts'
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

/** The cost of a cheapest trail from one cell to every cell, by index. With no terrain, these are the distances. */
export function costsFrom(maze: Maze, from: Position): Int32Array {
  if (!maze.hasTerrain() || maze.getStateFor(from) === 'CLOSED') return distancesFrom(maze, from)
  const costs = new Int32Array(maze.cells.length).fill(UNREACHABLE)
  const frontier = new BinaryHeap()
  frontier.add(maze.indexOf(from), 0)
  costs[maze.indexOf(from)] = 0
  while (frontier.size() > 0) {
    const cell = frontier.remove()
    for (const next of maze.grid.neighbors(cell)) {
      // A cell costs the same from every side, so the first trail to reach it is a cheapest one.
      if (!maze.isPassableAt(next) || costs[next] !== UNREACHABLE) continue
      costs[next] = costs[cell] + maze.costOf(next)
      frontier.add(next, costs[next])
    }
  }
  return costs
}

/** The cost of a cheapest trail from every cell to this one. Walked backwards, a trail pays for its other end. */
export function costsTo(maze: Maze, to: Position): Int32Array {
  if (!maze.hasTerrain()) return distancesFrom(maze, to)
  const lastCost = maze.getCostFor(to)
  return costsFrom(maze, to).map((cost, cell) => (cost === UNREACHABLE ? cost : cost - maze.costOf(cell) + lastCost))
}

/** For each cell, the fewest steps from the start, and the least that a trail of so many steps costs. */
export function shortestWays(maze: Maze, start: number): { steps: Int32Array; costs: Int32Array } {
  const steps = new Int32Array(maze.cells.length).fill(UNREACHABLE)
  const costs = new Int32Array(maze.cells.length)
  const queue = new ArrayQueue<number>()
  steps[start] = 0
  queue.add(start)
  while (queue.size() > 0) {
    const cell = queue.remove()
    for (const next of maze.grid.neighbors(cell)) {
      if (!maze.isPassableAt(next)) continue
      const cost = costs[cell] + maze.costOf(next)
      if (steps[next] === UNREACHABLE) queue.add(next)
      else if (steps[next] <= steps[cell] || costs[next] <= cost) continue
      steps[next] = steps[cell] + 1
      costs[next] = cost
    }
  }
  return { steps, costs }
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
