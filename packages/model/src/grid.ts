import type { Direction } from './direction.ts'
import type { Position } from './position.ts'

/** Stands where there is no cell, such as outside the grid. */
export const NO_CELL = -1

/** A cell's sides are numbered from 0 in the labs' order: north, south, east, west. */
export const SIDE_COUNT = 4

export function isCell(cell: number): boolean {
  return cell !== NO_CELL
}

/** The shape of a maze: which cells there are, and which are neighbours. A cell is its index, counted row by row. */
export class Grid {
  readonly width: number
  readonly height: number
  readonly cellCount: number
  /** `edgeBetween` gives numbers below this. */
  readonly edgeLimit: number

  constructor(width: number, height: number) {
    this.width = width
    this.height = height
    this.cellCount = width * height
    this.edgeLimit = 2 * this.cellCount
  }

  contains({ x, y }: Position): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height
  }

  indexOf({ x, y }: Position): number {
    return y * this.width + x
  }

  positionOf(cell: number): Position {
    return { x: cell % this.width, y: Math.floor(cell / this.width) }
  }

  /** The cell that is `steps` away across this side, or NO_CELL if that is outside the grid. */
  across(cell: number, side: number, steps: number = 1): number {
    const { width, cellCount } = this
    if (side === 0) return cell >= steps * width ? cell - steps * width : NO_CELL
    if (side === 1) return cell + steps * width < cellCount ? cell + steps * width : NO_CELL
    if (side === 2) return (cell % width) + steps < width ? cell + steps : NO_CELL
    return cell % width >= steps ? cell - steps : NO_CELL
  }

  neighbor(cell: number, direction: Direction, steps: number = 1): number {
    if (direction === 'NORTH') return this.across(cell, 0, steps)
    if (direction === 'SOUTH') return this.across(cell, 1, steps)
    return this.across(cell, direction === 'EAST' ? 2 : 3, steps)
  }

  /** The cells that are `steps` away, walls included, in the order of the sides. */
  neighbors(cell: number, steps: number = 1): number[] {
    const north = this.across(cell, 0, steps)
    const south = this.across(cell, 1, steps)
    const east = this.across(cell, 2, steps)
    const west = this.across(cell, 3, steps)
    const neighbors = [north, south, east, west]
    return Math.min(north, south, east, west) === NO_CELL ? neighbors.filter(isCell) : neighbors
  }

  /** Whether this cell is the top left of a 2x2 square whose four cells all pass the test. */
  isSquareAt(cell: number, test: (cell: number) => boolean): boolean {
    const east = this.neighbor(cell, 'EAST')
    const south = this.neighbor(cell, 'SOUTH')
    if (east === NO_CELL || south === NO_CELL) return false
    return test(cell) && test(east) && test(south) && test(this.neighbor(east, 'SOUTH'))
  }

  /** The cell halfway between two cells of one row or column. */
  midpoint(a: number, b: number): number {
    return (a + b) / 2
  }

  /** A number for the edge between two neighbours: the same in either order, and different for every other pair. */
  edgeBetween(a: number, b: number): number {
    return 2 * Math.min(a, b) + (Math.abs(a - b) === this.width ? 1 : 0)
  }

  /** The Manhattan distance: the steps from one cell to the other if there were no walls. */
  distance(a: number, b: number): number {
    const rows = Math.floor(a / this.width) - Math.floor(b / this.width)
    const columns = a - b - rows * this.width
    return Math.abs(rows) + Math.abs(columns)
  }

  /** The length of a straight line between two cells. `Math.hypot` would round differently in each browser. */
  straightDistance(a: number, b: number): number {
    const rows = Math.floor(a / this.width) - Math.floor(b / this.width)
    const columns = a - b - rows * this.width
    return Math.sqrt(rows * rows + columns * columns)
  }
}
