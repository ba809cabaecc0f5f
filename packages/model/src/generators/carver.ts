import { createStack, type StackKind } from '../containers/kinds.ts'
import type { Stack } from '../containers/stack.ts'
import { CLOSED, Maze, type Size } from '../maze.ts'
import { Random } from '../random.ts'

export const NO_CELL = -1

/** How far apart nodes are: the cells with even x and even y, which all but the labs' two generators join up. */
export const NODE_SPACING = 2

/** What a generator works with: a closed maze, chance, and the chosen stack. Cells are indices. */
export class Carver {
  readonly maze: Maze
  readonly random: Random
  /** How many nodes there are across and down. */
  readonly columns: number
  readonly rows: number
  /** Where `findNeighbors` leaves its answer, so that a million calls make no garbage. */
  readonly found = new Int32Array(4)
  private readonly stackKind: StackKind | undefined

  constructor({ width, height, seed, stack }: Size & { seed?: number; stack?: StackKind }) {
    this.maze = new Maze(width, height)
    this.random = new Random(seed)
    this.columns = Math.ceil(width / NODE_SPACING)
    this.rows = Math.ceil(height / NODE_SPACING)
    this.stackKind = stack
  }

  createStack(): Stack<number> {
    return createStack(this.stackKind)
  }

  /** Ends one step of the generator, which was working at this cell. Only a recording cares. */
  endStep(_cell: number): void {}

  isClosed(cell: number): boolean {
    return this.maze.cells[cell] === CLOSED
  }

  open(cell: number): void {
    this.maze.setStateAt(cell, 'OPEN')
  }

  close(cell: number): void {
    this.maze.setStateAt(cell, 'CLOSED')
  }

  /** Opens two neighbouring nodes and the wall between them. */
  join(node: number, neighbor: number): void {
    this.open(node)
    this.open(wallBetween(node, neighbor))
    this.open(neighbor)
  }

  nodeAt(column: number, row: number): number {
    return (row * this.maze.width + column) * NODE_SPACING
  }

  randomNode(): number {
    return this.nodeAt(this.random.below(this.columns), this.random.below(this.rows))
  }

  /** Puts in `found` the cells of the maze that lie `reach` away, of one state if given, and returns how many. */
  findNeighbors(cell: number, reach: number, state?: number): number {
    const { cells, width } = this.maze
    const { found } = this
    const any = state === undefined
    const x = cell % width
    const north = cell - reach * width
    const south = cell + reach * width
    let count = 0
    if (north >= 0 && (any || cells[north] === state)) found[count++] = north
    if (south < cells.length && (any || cells[south] === state)) found[count++] = south
    if (x + reach < width && (any || cells[cell + reach] === state)) found[count++] = cell + reach
    if (x >= reach && (any || cells[cell - reach] === state)) found[count++] = cell - reach
    return count
  }

  /** One of the nodes beside this one, of one state if given, or `NO_CELL`. */
  randomNeighbor(node: number, state?: number): number {
    const count = this.findNeighbors(node, NODE_SPACING, state)
    return count === 0 ? NO_CELL : this.found[this.random.below(count)]
  }

  /** Pushes the cells beside this one, of one state if given, in a random order. */
  pushShuffledNeighbors(stack: Stack<number>, cell: number, state?: number): void {
    for (let left = this.findNeighbors(cell, 1, state); left > 0; left--) {
      const drawn = this.random.below(left)
      stack.push(this.found[drawn])
      this.found[drawn] = this.found[left - 1]
    }
  }
}

export function wallBetween(node: number, neighbor: number): number {
  return (node + neighbor) >> 1
}
