import { DIRECTIONS, type Direction } from '../direction.ts'
import { NO_CELL } from '../grid.ts'
import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'

/** How many cells along a straight corridor a racer in fog can see. */
export const SIGHT_RANGE = 8

/** How many steps ahead of a racer the server looks, so that cells arrive before they come into sight. */
export const FOG_MARGIN = 4

/** The two sides of a corridor that runs in each direction. */
const SIDES: Record<Direction, readonly Direction[]> = {
  NORTH: ['WEST', 'EAST'],
  EAST: ['SOUTH', 'NORTH'],
  SOUTH: ['EAST', 'WEST'],
  WEST: ['NORTH', 'SOUTH'],
}

/** The cells that a racer sees, by index: each straight corridor from here, with its sides and its end wall. */
export function cellsInSight(maze: Maze, from: Position): number[] {
  return cellsSeenFrom(maze, [maze.indexOf(from)])
}

/**
 * The indices of all that is in sight from any cell within `FOG_MARGIN` steps' walk. Given the place that they were
 * last sent for, it looks only from the cells that have come within the margin since.
 */
export function cellsToSend(maze: Maze, from: Position, before?: Position): number[] {
  const looked = before && cellsWithinMargin(maze, before)
  return cellsSeenFrom(
    maze,
    [...cellsWithinMargin(maze, from).keys()].filter((eye) => !looked?.has(eye)),
  )
}

function cellsSeenFrom(maze: Maze, eyes: readonly number[]): number[] {
  const { grid } = maze
  const seen = new Set<number>()
  for (const eye of eyes) {
    seen.add(eye)
    for (const direction of DIRECTIONS) {
      for (let range = 1; range <= SIGHT_RANGE; range++) {
        const cell = grid.neighbor(eye, direction, range)
        seen.add(cell)
        if (!maze.isPassableAt(cell)) break
        for (const side of SIDES[direction]) seen.add(grid.neighbor(cell, side))
      }
    }
  }
  seen.delete(NO_CELL)
  return [...seen]
}

/** The steps to each. */
function cellsWithinMargin(maze: Maze, from: Position): Map<number, number> {
  const stepsTo = new Map([[maze.indexOf(from), 0]])
  for (const [cell, taken] of stepsTo) {
    if (taken === FOG_MARGIN) break
    for (const exit of maze.exitsOf(cell)) if (!stepsTo.has(exit)) stepsTo.set(exit, taken + 1)
  }
  return stepsTo
}
