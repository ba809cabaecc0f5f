import { CLOSED, type Maze } from '../maze.ts'
import type { Puzzle } from '../puzzle.ts'
import { type Rating, rateDifficulty } from './difficulty.ts'
import { costsFrom, flood, UNREACHABLE } from './distances.ts'

export interface Analysis {
  /** The steps of a shortest trail. Null without a start, a goal, or a trail between them. */
  readonly steps: number | null
  /** The cost of a cheapest trail, which may have more steps. Without terrain it equals `steps`. */
  readonly cost: number | null
  readonly rating: Rating | null
  /** The islands of wall that can be walked round. An open area is no loop. */
  readonly loops: number
  /** Open cells with exactly one open neighbour. */
  readonly deadEnds: number
  /** The separate open regions that the start cannot reach, and their cells. Both 0 without a start. */
  readonly pockets: number
  readonly unreachableCells: number
}

/** Takes time roughly in proportion to the number of cells. */
export function analyze(puzzle: Puzzle): Analysis {
  const { maze } = puzzle
  const start = puzzle.getExplorerPosition()
  const goal = puzzle.getGoal()
  const distances = new Int32Array(maze.cells.length).fill(UNREACHABLE)
  const reachable = start && puzzle.canEnter(start) ? flood(maze, maze.indexOf(start), distances) : 0
  const costs = start && maze.hasTerrain() ? costsFrom(maze, start) : distances
  const rating = rateDifficulty(puzzle, costs)
  const steps = rating && goal ? distances[maze.indexOf(goal)] : null
  const cost = rating && goal ? costs[maze.indexOf(goal)] : null

  let otherRegions = 0
  for (let cell = 0; cell < distances.length; cell++) {
    if (maze.cells[cell] === CLOSED || distances[cell] !== UNREACHABLE) continue
    flood(maze, cell, distances)
    otherRegions++
  }

  const { open, links, squares, deadEnds } = countShapes(maze)
  const regions = otherRegions + (reachable > 0 ? 1 : 0)
  return {
    steps,
    cost,
    rating,
    // Euler's formula counts every face of the graph, and a 2x2 square is a face with no wall in it.
    loops: links - open + regions - squares,
    deadEnds,
    pockets: start ? otherRegions : 0,
    unreachableCells: start ? open - reachable : 0,
  }
}

function countShapes(maze: Maze): { open: number; links: number; squares: number; deadEnds: number } {
  const counts = { open: 0, links: 0, squares: 0, deadEnds: 0 }
  const { grid } = maze
  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (!maze.isPassableAt(cell)) continue
    let exits = 0
    for (const next of grid.neighbors(cell)) exits += Number(maze.isPassableAt(next))
    counts.open++
    // Each link is seen from both of its ends.
    counts.links += exits / 2
    if (exits === 1) counts.deadEnds++
    if (grid.isSquareAt(cell, (corner) => maze.isPassableAt(corner))) counts.squares++
  }
  return counts
}
