import { distancesFrom, farthestCell, flood, UNREACHABLE } from '@mazemates/model/analysis/distances'
import { CLOSED, type Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'

export type Ends = Record<'start' | 'goal', Position>

/** Suggests a missing start or goal, as far as possible from the other. Null if none is missing or no cell is open. */
export function suggestEnds(puzzle: Puzzle): Ends | null {
  const { maze } = puzzle
  const [marked, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()]
  if ((marked && goal) || maze.count('OPEN') === 0) return null
  const farthestFrom = (cell: Position): Position => maze.positionOf(farthestCell(distancesFrom(maze, cell)))
  const start = marked ?? (goal ? farthestFrom(goal) : firstOfLargestRegion(maze))
  return { start, goal: goal ?? farthestFrom(start) }
}

/** The maze's first open cell would be a poor start, since it may lie in a small closed-off region. */
function firstOfLargestRegion(maze: Maze): Position {
  const distances = new Int32Array(maze.cells.length).fill(UNREACHABLE)
  let largest = { first: 0, size: 0 }
  for (let cell = 0; cell < distances.length; cell++) {
    if (maze.cells[cell] === CLOSED || distances[cell] !== UNREACHABLE) continue
    const size = flood(maze, cell, distances)
    if (size > largest.size) largest = { first: cell, size }
  }
  return maze.positionOf(largest.first)
}
