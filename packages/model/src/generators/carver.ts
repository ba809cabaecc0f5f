import { createStack, type StackKind } from '../containers/kinds.ts'
import type { Stack } from '../containers/stack.ts'
import { CLOSED, Maze, OPEN, type Size } from '../maze.ts'
import type { Line } from '../playback/pseudocode.ts'
import { NO_CELL, type StepLog } from '../playback/step-log.ts'
import { Random } from '../random.ts'

export interface MazeGenerator {
  readonly label: string
  /** One sentence on the mazes that it makes. */
  readonly about: string
  /** Whether it runs on the chosen kind of stack. */
  readonly usesStack: boolean
  readonly pseudocode: readonly Line[]
  /** What it does to the closed maze before its first step. */
  prepare?(carver: Carver): void
  run(carver: Carver): void
}

/** How far apart nodes are: the cells with even x and even y, which all but the labs' two generators join up. */
export const NODE_SPACING = 2

/**
 * What a generator works with: a closed maze, chance, and the chosen stack. Cells are indices. Each `line` is the line
 * of the generator's pseudocode that is being run, and goes in the log if there is one.
 */
export class Carver {
  readonly maze: Maze
  readonly random: Random
  /** How many nodes there are across and down. */
  readonly columns: number
  readonly rows: number
  /** Where `findNeighbors` leaves its answer, so that a million calls make no garbage. */
  readonly found = new Int32Array(4)
  /** The maze's own, written directly: it has counted nothing yet. */
  private readonly cells: Uint8Array
  private readonly stackKind: StackKind | undefined
  private readonly log: StepLog | undefined

  constructor({ width, height, seed, stack }: Size & { seed?: number; stack?: StackKind }, log?: StepLog) {
    this.maze = new Maze(width, height)
    this.cells = this.maze.cells
    this.random = new Random(seed)
    this.columns = Math.ceil(width / NODE_SPACING)
    this.rows = Math.ceil(height / NODE_SPACING)
    this.stackKind = stack
    this.log = log
  }

  createStack(): Stack<number> {
    return createStack(this.stackKind)
  }

  note(line: number, cell: number): void {
    this.log?.note(line, cell)
  }

  isClosed(cell: number): boolean {
    return this.cells[cell] === CLOSED
  }

  open(line: number, cell: number): void {
    if (!this.isClosed(cell)) return
    this.cells[cell] = OPEN
    this.note(line, cell)
  }

  close(line: number, cell: number): void {
    this.cells[cell] = CLOSED
    this.note(line, cell)
  }

  /** Opens two neighbouring nodes and the wall between them. */
  join(line: number, node: number, neighbor: number): void {
    this.open(line, node)
    this.open(line, wallBetween(node, neighbor))
    this.open(line, neighbor)
  }

  nodeAt(column: number, row: number): number {
    return (row * this.maze.width + column) * NODE_SPACING
  }

  randomNode(): number {
    return this.nodeAt(this.random.below(this.columns), this.random.below(this.rows))
  }

  /** Puts in `found` the cells of the maze that lie `reach` away, of one state if given, and returns how many. */
  findNeighbors(cell: number, reach: number, state?: number): number {
    const { width } = this.maze
    const { cells, found } = this
    const any = state === undefined
    const x = cell % width
    const north = cell - reach * width
    const south = cell + reach * width
    let count = 0
    // Each is written down, and kept only if it fits: an `if` on a coin toss stalls a processor.
    found[count] = north
    if (north >= 0) count += any ? 1 : Number(cells[north] === state)
    found[count] = south
    if (south < cells.length) count += any ? 1 : Number(cells[south] === state)
    found[count] = cell + reach
    if (x + reach < width) count += any ? 1 : Number(cells[cell + reach] === state)
    found[count] = cell - reach
    if (x >= reach) count += any ? 1 : Number(cells[cell - reach] === state)
    return count
  }

  /** One of the nodes beside this one, of one state if given, or `NO_CELL`. */
  randomNeighbor(node: number, state?: number): number {
    const count = this.findNeighbors(node, NODE_SPACING, state)
    return count === 0 ? NO_CELL : this.found[this.random.below(count)]
  }

  /** Pushes the cells beside this one, of one state if given, in a random order. */
  pushShuffledNeighbors(line: number, stack: Stack<number>, cell: number, state?: number): void {
    for (let left = this.findNeighbors(cell, 1, state); left > 0; left--) {
      const drawn = this.random.below(left)
      stack.push(this.found[drawn])
      this.note(line, this.found[drawn])
      this.found[drawn] = this.found[left - 1]
    }
  }
}

export function wallBetween(node: number, neighbor: number): number {
  return (node + neighbor) >> 1
}
