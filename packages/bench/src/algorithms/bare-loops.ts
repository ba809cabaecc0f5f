// Searches written for speed alone: typed arrays, no log, and no call into the model.
import { CLOSED } from '@mazemates/model/maze'
import type { Problem } from './problem.ts'

function trailTo(last: number, parents: Int32Array): number[] {
  const trail = [last]
  for (let cell = last; parents[cell] !== cell; cell = parents[cell]) trail.push(parents[cell])
  return trail.reverse()
}

export function bareBreadthFirst({ maze, start, goal }: Problem): number[] {
  const { cells, width } = maze
  const [first, last] = [maze.indexOf(start), maze.indexOf(goal)]
  const parents = new Int32Array(cells.length).fill(-1)
  const queue = new Int32Array(cells.length)
  let count = 0
  parents[first] = first
  queue[count++] = first
  for (let front = 0; front < count && queue[front] !== last; front++) {
    const cell = queue[front]
    const x = cell % width
    if (cell >= width && cells[cell - width] !== CLOSED && parents[cell - width] < 0) {
      parents[cell - width] = cell
      queue[count++] = cell - width
    }
    if (cell + width < cells.length && cells[cell + width] !== CLOSED && parents[cell + width] < 0) {
      parents[cell + width] = cell
      queue[count++] = cell + width
    }
    if (x + 1 < width && cells[cell + 1] !== CLOSED && parents[cell + 1] < 0) {
      parents[cell + 1] = cell
      queue[count++] = cell + 1
    }
    if (x > 0 && cells[cell - 1] !== CLOSED && parents[cell - 1] < 0) {
      parents[cell - 1] = cell
      queue[count++] = cell - 1
    }
  }
  return trailTo(last, parents)
}

/**
 * A*, which is Dijkstra with a weight of 0. The waiting priorities are whole numbers at most 10 apart, so a ring of
 * stacks replaces the heap. This is Dial's algorithm, and is twice as fast as a heap in typed arrays.
 */
export function bareCheapest({ maze, start, goal }: Problem, weight: 0 | 1): number[] {
  const { cells, width, height } = maze
  const terrain = maze.layers.bytesOf('cost') as Uint8Array
  const [first, last] = [maze.indexOf(start), maze.indexOf(goal)]
  const parents = new Int32Array(cells.length)
  /** Counted from 1, so that 0 is a cell with no trail. A visited cell's is negated. */
  const costs = new Int32Array(cells.length)
  const ring = Array.from({ length: 16 }, (): number[] => [])
  let lowest = 1 + weight * maze.grid.distance(first, last)
  ring[lowest & 15].push(first)
  parents[first] = first
  costs[first] = 1
  for (let waiting = 1; waiting > 0; waiting--) {
    while (ring[lowest & 15].length === 0) lowest++
    const cell = ring[lowest & 15].pop() as number
    if (cell === last) break
    const costHere = costs[cell]
    if (costHere < 0) continue
    costs[cell] = -costHere
    const y = (cell / width) | 0
    const x = cell - y * width
    for (let side = 0; side < 4; side++) {
      const nextX = side === 2 ? x + 1 : side === 3 ? x - 1 : x
      const nextY = side === 0 ? y - 1 : side === 1 ? y + 1 : y
      if (nextX < 0 || nextY < 0 || nextX === width || nextY === height) continue
      const next = nextY * width + nextX
      if (cells[next] === CLOSED) continue
      const cost = costHere + (terrain[next] || 1)
      if (costs[next] !== 0 && costs[next] <= cost) continue
      costs[next] = cost
      parents[next] = cell
      ring[(cost + weight * (Math.abs(nextX - goal.x) + Math.abs(nextY - goal.y))) & 15].push(next)
      waiting++
    }
  }
  return trailTo(last, parents)
}
