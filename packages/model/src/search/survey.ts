import { CLOSED, type Maze, OPEN, VISITED } from '../maze.ts'
import { type Parents, setParent } from '../parents.ts'
import { NO_CELL, StepLog } from '../playback/step-log.ts'
import type { Position } from '../position.ts'
import { Trail } from '../trail.ts'

/** A mark beside OPEN: some trail already leads to the cell, though it has not been visited. */
const REACHED = 4

/** The order of `DIRECTIONS`, as numbers: one more is a quarter turn clockwise. */
export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3]

/** What one run of a search knows about the maze. Cells are indices, and the marks are its own, never the maze's. */
export class Survey {
  readonly width: number
  readonly start: number
  readonly goal: number
  readonly parents: Parents
  /** Where `findOpenNeighbors` leaves its answer, so that a search makes no object a cell. */
  readonly neighbors = new Int32Array(4)
  readonly log: StepLog
  visited = 0
  private readonly marks: Uint8Array
  private readonly goalPosition: Position

  constructor(maze: Maze, start: number, goal: number) {
    this.width = maze.width
    this.start = start
    this.goal = goal
    this.goalPosition = maze.positionOf(goal)
    this.marks = maze.count('VISITED') ? maze.cells.map((cell) => (cell ? OPEN : CLOSED)) : maze.cells.slice()
    this.parents = new Int16Array(maze.cells.length)
    // Most cells are added, taken and marked once.
    this.log = new StepLog(4 * (maze.cells.length - maze.count('CLOSED')))
  }

  /** Neither a wall nor visited. */
  isOpen(cell: number): boolean {
    return (this.marks[cell] & OPEN) !== 0
  }

  isReached(cell: number): boolean {
    return this.marks[cell] > OPEN
  }

  /** Makes the trail to an open cell the trail to `parent` plus one step. Without a parent, a trail begins here. */
  reach(cell: number, parent: number = cell): void {
    this.marks[cell] = OPEN | REACHED
    setParent(this.parents, cell, parent)
  }

  visit(cell: number): void {
    this.marks[cell] = VISITED
    this.visited++
  }

  /** Puts the open neighbours in `neighbors`, in the order north, south, east, west, and returns how many. */
  findOpenNeighbors(cell: number): number {
    const { marks, neighbors, width } = this
    const x = cell % width
    let count = 0
    // Each is written down, and kept only if it is open. In a maze an `if` there is a coin toss, which stalls a processor.
    neighbors[count] = cell - width
    if (cell >= width) count += marks[cell - width] & OPEN
    neighbors[count] = cell + width
    if (cell + width < marks.length) count += marks[cell + width] & OPEN
    neighbors[count] = cell + 1
    if (x + 1 < width) count += marks[cell + 1] & OPEN
    neighbors[count] = cell - 1
    if (x > 0) count += marks[cell - 1] & OPEN
    return count
  }

  /** The next cell that way, visited or not, or NO_CELL at a wall or the edge. */
  beyond(cell: number, heading: number): number {
    const { marks, width } = this
    let next = NO_CELL
    if (heading === NORTH && cell >= width) next = cell - width
    if (heading === SOUTH && cell + width < marks.length) next = cell + width
    if (heading === EAST && (cell + 1) % width > 0) next = cell + 1
    if (heading === WEST && cell % width > 0) next = cell - 1
    return next !== NO_CELL && marks[next] !== CLOSED ? next : NO_CELL
  }

  /** The steps that the goal would be away if there were no walls: the Manhattan distance. */
  distanceToGoal(cell: number): number {
    const y = (cell / this.width) | 0
    return Math.abs(cell - y * this.width - this.goalPosition.x) + Math.abs(y - this.goalPosition.y)
  }

  /** Logs the line that ends the search at the goal, and returns the trail. */
  succeed(line: number): Trail {
    this.log.note(line, this.goal)
    return new Trail(this.parents, this.width, this.goal)
  }

  /** Logs the line that ends the search with no trail. */
  fail(line: number): null {
    this.log.note(line)
    return null
  }
}
