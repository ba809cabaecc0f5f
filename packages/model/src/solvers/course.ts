import { costsFrom, UNREACHABLE } from '../analysis/distances.ts'
import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { fitsSquares, hasThinWalls, Squares } from './squares.ts'

/** What a program is set: a maze, a start, and the cells that count as the goal. */
export interface Course {
  readonly ok: true
  readonly maze: Maze
  readonly squares: Squares
  readonly start: Position
  /** The first is the one that a search is shown. */
  readonly goals: readonly Position[]
}

export interface CourseOptions {
  /** Left out, the maze's own shape decides. */
  readonly isThinWalled?: boolean
  /** Goals beside the puzzle's own, as a micromouse file has. */
  readonly goals?: readonly Position[]
}

export interface Refusal {
  readonly ok: false
  readonly message: string
}

/** With no start, a course begins on the bottom left square. With no goal, it ends on the middle squares. */
export function courseOf(puzzle: Puzzle, options: CourseOptions = {}): Course | Refusal {
  const { maze } = puzzle
  const isThinWalled = options.isThinWalled ?? hasThinWalls(maze)
  if (isThinWalled && !fitsSquares(maze)) {
    return {
      ok: false,
      message: 'This maze has no thin walls: that takes 2n + 1 cells a side, with every square open.',
    }
  }
  const squares = new Squares(maze, isThinWalled)
  const start = puzzle.getExplorerPosition() ?? (squares.cellOf({ x: 0, y: 0 }) as Position)
  if (!puzzle.canEnter(start)) {
    return { ok: false, message: 'This maze has no start, and its bottom left cell is a wall.' }
  }
  const goal = puzzle.getGoal()
  const listed = goal ? [goal, ...(options.goals ?? [])] : nearestFirst(maze, start, squares.middleCells())
  const goals = listed.filter((cell) => puzzle.canEnter(cell))
  if (goals.length === 0) return { ok: false, message: 'This maze has no goal, and its middle is a wall.' }
  return { ok: true, maze, squares, start, goals }
}

function nearestFirst(maze: Maze, start: Position, cells: Position[]): Position[] {
  const costs = costsFrom(maze, start)
  const costTo = (cell: Position): number => {
    const cost = costs[maze.indexOf(cell)]
    return cost === UNREACHABLE ? Number.MAX_SAFE_INTEGER : cost
  }
  return cells.sort((a, b) => costTo(a) - costTo(b))
}

/** What a cheapest trail to any of the goals costs, or null if there is none. */
export function leastCost(maze: Maze, start: Position, goals: readonly Position[]): number | null {
  const costs = costsFrom(maze, start)
  const reachable = goals.map((goal) => costs[maze.indexOf(goal)]).filter((cost) => cost !== UNREACHABLE)
  return reachable.length > 0 ? reachable.reduce((least, cost) => Math.min(least, cost)) : null
}
