import { DIRECTIONS, Direction } from '../direction.ts'
import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'

/** How many cells along a straight corridor a racer in fog can see. */
export const SIGHT_RANGE = 8

/** How many steps ahead of a racer the server looks, so that cells arrive before they come into sight. */
export const FOG_MARGIN = 4

const RAYS = DIRECTIONS.map((direction) => Direction.getNeighbor(direction, { x: 0, y: 0 }))

/** The indices of the cells in a straight line each way, up to and with the first wall, and of those beside them. */
export function cellsInSight(maze: Maze, from: Position): number[] {
  return cellsSeenWithin(maze, from, 0)
}

/** The indices of all that is in sight from any cell within `FOG_MARGIN` steps' walk. */
export function cellsToSend(maze: Maze, from: Position): number[] {
  return cellsSeenWithin(maze, from, FOG_MARGIN)
}

function cellsSeenWithin(maze: Maze, from: Position, steps: number): number[] {
  const { width, height } = maze
  // Repeats are caught in a small window around the racer, so the cost is the same in any maze.
  const radius = steps + SIGHT_RANGE
  const side = 2 * radius + 1
  const isListed = new Uint8Array(side * side)
  const seen: number[] = []

  function see(x: number, y: number): void {
    const slot = (y - from.y + radius) * side + (x - from.x + radius)
    if (isListed[slot] || x < 0 || y < 0 || x >= width || y >= height) return
    isListed[slot] = 1
    seen.push(y * width + x)
  }

  for (const cell of cellsWithinWalk(maze, maze.indexOf(from), steps)) {
    const eye = maze.positionOf(cell)
    see(eye.x, eye.y)
    for (const ray of RAYS) {
      for (let range = 1; range <= SIGHT_RANGE; range++) {
        const x = eye.x + ray.x * range
        const y = eye.y + ray.y * range
        see(x, y)
        if (!maze.isPassable(x, y)) break
        see(x + ray.y, y + ray.x)
        see(x - ray.y, y - ray.x)
      }
    }
  }
  return seen
}

function cellsWithinWalk(maze: Maze, from: number, steps: number): Iterable<number> {
  const stepsTo = new Map([[from, 0]])
  for (const [cell, taken] of stepsTo) {
    if (taken === steps) break
    for (const exit of maze.exitsOf(cell)) if (!stepsTo.has(exit)) stepsTo.set(exit, taken + 1)
  }
  return stepsTo.keys()
}
