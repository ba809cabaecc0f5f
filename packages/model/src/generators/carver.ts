import { createStack, type Stack, type StackKind } from '../containers/stack.ts'
import { Grid } from '../grid.ts'
import { CLOSED, Maze, type Size } from '../maze.ts'
import type { Line } from '../playback/pseudocode.ts'
import type { StepLog } from '../playback/step-log.ts'
import type { Position } from '../position.ts'
import { Random } from '../random.ts'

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
 */
export class Carver {
  readonly maze: Maze
  readonly grid: Grid
  /** The nodes alone, as a grid of their own. */
  readonly lattice: Grid
  readonly random: Random
  private readonly stackKind: StackKind | undefined
  private readonly log: StepLog | undefined

  constructor({ width, height, seed, stack }: Size & { seed?: number; stack?: StackKind }, log?: StepLog) {
    this.maze = new Maze(width, height)
    this.grid = this.maze.grid
    this.lattice = new Grid(Math.ceil(width / NODE_SPACING), Math.ceil(height / NODE_SPACING))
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

  randomNode(): number {
    return this.nodeAt(this.random.below(this.lattice.width), this.random.below(this.lattice.height))
  }

  /** The cells that are `steps` away and have this state: OPEN or CLOSED. */
  neighborsWith(state: number, cell: number, steps: number = 1): number[] {
    return this.grid.neighbors(cell, steps).filter((next) => this.maze.cells[next] === state)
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
