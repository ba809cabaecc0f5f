import { QUEUE_KINDS } from '../containers/queue.ts'
import { STACK_KINDS } from '../containers/stack.ts'
import { type Grid, NO_CELL } from '../grid.ts'
import { CLOSED, type Maze, OPEN, VISITED } from '../maze.ts'
import type { Line } from '../playback/pseudocode.ts'
import { StepLog } from '../playback/step-log.ts'
import { costOn, type Ground, Trail } from '../trail.ts'
import { type EstimateOptions, estimateOf, HEURISTICS } from './heuristics.ts'

export const CONTAINER_KINDS = [...STACK_KINDS, ...QUEUE_KINDS, 'BinaryHeap'] as const
export type ContainerKind = (typeof CONTAINER_KINDS)[number]

/** What a search's trail is sure to be. With no terrain, the first two are the same. */
export type Guarantee = 'fewest-steps' | 'cheapest' | 'any-trail'

/** The cost of a trail so far, the estimate of the rest, and their sum, by their names in textbooks. */
export type Score = 'g' | 'h' | 'f'

export interface Search {
  readonly label: string
  /** One sentence on what it guarantees. */
  readonly promise: string
  readonly finds: Guarantee
  /** Whether it finds a trail wherever there is one. */
  readonly complete: boolean
  /** The containers that can hold its frontier, the default first. Empty if it has no frontier. */
  readonly containers: readonly ContainerKind[]
  readonly pseudocode: readonly Line[]
  /** For a search with a heap: the score that orders it. Only a search that goes by `f` takes a heuristic. */
  readonly orderedBy?: Score
  /** That score, for a trail of this cost that ends on this cell. */
  priorityOf?(state: SearchState, cell: number, cost: number): number
  run(state: SearchState, container?: ContainerKind): Trail | null
}

/** What one run of a search works on. Cells are indices. It marks a copy of the maze, so the maze never changes. */
export class SearchState {
  readonly grid: Grid
  readonly start: number
  readonly goal: number
  /** For each cell, the cell before it on its trail, or NO_CELL while it has no trail. The start came from itself. */
  readonly cameFrom: Int32Array
  readonly log: StepLog
  /** The estimate of what it costs to get from this cell to the goal. */
  readonly estimate: (cell: number) => number
  visitCount = 0
  private readonly ground: Ground
  private readonly cells: Uint8Array

  constructor(maze: Maze, start: number, goal: number, options: EstimateOptions = {}) {
    const { heuristic, weight } = estimateOf(options)
    const { distance } = HEURISTICS[heuristic]
    this.grid = maze.grid
    this.start = start
    this.goal = goal
    this.cameFrom = new Int32Array(maze.grid.cellCount).fill(NO_CELL)
    // Most open cells take three or four steps of the log: added, taken, marked and perhaps added again.
    this.log = new StepLog(4 * (maze.grid.cellCount - maze.count('CLOSED')))
    this.estimate = (cell): number => weight * distance(maze.grid, cell, goal)
    this.ground = {
      grid: maze.grid,
      terrain: maze.layers.bytesOf('cost')?.slice() ?? new Uint8Array(maze.grid.cellCount),
    }
    this.cells = maze.unmarkedCells()
  }

  /** What it costs to step onto the cell. */
  costOf(cell: number): number {
    return costOn(this.ground, cell)
  }

  /** Whether the cell is inside the maze, and neither a wall nor visited. */
  isOpen(cell: number): boolean {
    return cell !== NO_CELL && this.cells[cell] === OPEN
  }

  isVisited(cell: number): boolean {
    return this.cells[cell] === VISITED
  }

  /** Whether the cell is a wall, or NO_CELL. */
  isWall(cell: number): boolean {
    return cell === NO_CELL || this.cells[cell] === CLOSED
  }

  visit(cell: number): void {
    this.cells[cell] = VISITED
    this.visitCount++
  }

  /** Logs the line that ends the search at the goal, and returns the trail. */
  succeed(line: number): Trail {
    this.log.note(line, this.goal)
    return this.trailToGoal(this.cameFrom)
  }

  trailToGoal(cameFrom: Int32Array): Trail {
    return new Trail(this.ground, cameFrom, this.goal)
  }

  /** Logs the line that ends the search with no trail. */
  fail(line: number): null {
    this.log.note(line, NO_CELL)
    return null
  }
}
