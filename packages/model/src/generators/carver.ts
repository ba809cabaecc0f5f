import { createStack, type Stack, type StackKind } from '../containers/stack.ts'
import { Grid, NO_CELL, SIDE_COUNT } from '../grid.ts'
import { CLOSED, Maze, type Size } from '../maze.ts'
import type { Line } from '../playback/pseudocode.ts'
import type { StepLog } from '../playback/step-log.ts'
import type { Position } from '../position.ts'
import { Random } from '../random.ts'
import type { Stencil } from './stencil.ts'

export interface Ends {
  readonly start: Position
  readonly goal: Position
}

export interface MazeGenerator {
  readonly label: string
  /** One sentence on the mazes that it makes. */
  readonly about: string
  /** Whether it runs on the chosen kind of stack. */
  readonly usesStack: boolean
  /** Why it cannot carve inside a shape, if it cannot. It follows the label: "Eller needs whole rows". */
  readonly whyNoShape?: string
  readonly pseudocode: readonly Line[]
  /** What it does to the closed maze before its first step. */
  prepare?(carver: Carver): void
  run(carver: Carver): void
  /** The start and the goal, if it builds its maze around them. */
  ends?(size: Size): Ends
}

/** Nodes are the cells with even x and even y. Most generators carve by joining nodes. */
export const NODE_SPACING = 2

/**
 * What a generator works with: a closed maze, random numbers and the chosen stack. Cells are indices. Each `line`
 * is the line of the generator's pseudocode that is running, and is logged if the carving is being recorded.
 * Inside a shape, the grid and the lattice give only neighbours that are in it.
 */
export class Carver {
  readonly maze: Maze
  readonly grid: Grid
  /** The nodes alone, as a grid of their own. */
  readonly lattice: Grid
  readonly random: Random
  /** The shape to stay inside, if there is one. */
  readonly stencil: Stencil | undefined
  private readonly stackKind: StackKind | undefined
  private readonly log: StepLog | undefined

  constructor(
    { width, height, seed, stack }: Size & { seed?: number; stack?: StackKind },
    log?: StepLog,
    stencil?: Stencil,
  ) {
    this.maze = new Maze(width, height)
    this.stencil = stencil
    this.grid = stencil?.grid ?? this.maze.grid
    this.lattice = stencil?.lattice ?? new Grid(Math.ceil(width / NODE_SPACING), Math.ceil(height / NODE_SPACING))
    this.random = new Random(seed)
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
    return this.maze.cells[cell] === CLOSED
  }

  open(line: number, cell: number): void {
    if (!this.isClosed(cell)) return
    this.maze.setStateAt(cell, 'OPEN')
    this.note(line, cell)
  }

  close(line: number, cell: number): void {
    this.maze.setStateAt(cell, 'CLOSED')
    this.note(line, cell)
  }

  /** Opens two neighbouring nodes and the wall between them. */
  join(line: number, node: number, neighbor: number): void {
    this.open(line, node)
    this.open(line, this.grid.midpoint(node, neighbor))
    this.open(line, neighbor)
  }

  nodeAt(column: number, row: number): number {
    return this.grid.indexOf({ x: column * NODE_SPACING, y: row * NODE_SPACING })
  }

  isInShape(cell: number): boolean {
    return this.stencil?.covers(this.grid.positionOf(cell)) ?? true
  }

  /** Every node, row by row. */
  nodes(): Int32Array {
    const nodes = new Int32Array(this.lattice.cellCount)
    let count = 0
    for (let row = 0; row < this.lattice.height; row++) {
      for (let column = 0; column < this.lattice.width; column++) {
        const node = this.nodeAt(column, row)
        if (this.isInShape(node)) nodes[count++] = node
      }
    }
    return nodes.subarray(0, count)
  }

  /** The top left cell, or where the shape starts. */
  firstNode(): number {
    return this.stencil ? this.grid.indexOf(this.stencil.ends.start) : 0
  }

  /** The middle node, or the first if the shape has a hole there. */
  middleNode(): number {
    const middle = this.nodeAt(this.lattice.width >> 1, this.lattice.height >> 1)
    return this.isInShape(middle) ? middle : this.firstNode()
  }

  randomNode(): number {
    let node: number
    do node = this.nodeAt(this.random.below(this.lattice.width), this.random.below(this.lattice.height))
    while (!this.isInShape(node))
    return node
  }

  /** The cells that are `steps` away and have this state: OPEN or CLOSED. */
  neighborsWith(state: number, cell: number, steps: number = 1): number[] {
    const found: number[] = []
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = this.grid.across(cell, side, steps)
      if (next !== NO_CELL && this.maze.cells[next] === state) found.push(next)
    }
    return found
  }

  /** Pushes these cells in a random order, and leaves the array empty. */
  pushShuffled(line: number, stack: Stack<number>, cells: number[]): void {
    while (cells.length > 0) {
      const cell = this.random.take(cells)
      stack.push(cell)
      this.note(line, cell)
    }
  }
}
