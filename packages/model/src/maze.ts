import { packCells, unpackCells } from './bits.ts'
import type { Cell } from './cell.ts'
import { DIRECTIONS, Direction } from './direction.ts'
import { Grid, NO_CELL } from './grid.ts'
import { Layers } from './layers.ts'
import type { Position } from './position.ts'
import { ruleAgainst } from './rule-against.ts'
import { FLOOR_COST, isCost, layerValueOf, MAX_COST } from './terrain.ts'

export const MAX_SIDE = 2048
export const SIDE_RULE = `A maze has 1 to ${MAX_SIDE.toLocaleString('en')} cells a side`

/** The byte for each state in `Maze.cells`. */
export const CLOSED = 0
export const OPEN = 1
export const VISITED = 2

const STATES: readonly Cell[] = ['CLOSED', 'OPEN', 'VISITED']

/** A cell is in four 2x2 squares, one towards each of its diagonal neighbours. */
const DIAGONALS: readonly Position[] = [-1, 1].flatMap((y) => [-1, 1].map((x) => ({ x, y })))

export interface Size {
  readonly width: number
  readonly height: number
}

/** The reason why no maze has this size, or null. */
export function whyNotSize({ width, height }: Size): string | null {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE
  return fits(width) && fits(height) ? null : ruleAgainst(SIDE_RULE, width, height)
}

function requireSize(size: Size): void {
  const reason = whyNotSize(size)
  if (reason) throw new RangeError(reason)
}

/** How many cells are CLOSED, OPEN and VISITED. */
function countStates(cells: Uint8Array): number[] {
  let open = 0
  let visited = 0
  for (let cell = 0; cell < cells.length; cell++) {
    open += cells[cell] & OPEN
    visited += (cells[cell] & VISITED) >> 1
  }
  return [cells.length - open - visited, open, visited]
}

export class Maze {
  readonly width: number
  readonly height: number
  /** In an open field the 2x2 rule is off. */
  isOpenField = false
  /** @internal */
  readonly grid: Grid
  /** @internal One byte a cell, row by row. Change it only through `setStateAt`, which keeps the counts true. */
  readonly cells: Uint8Array
  /** @internal Only open cells have values in these. */
  readonly layers: Layers
  /** How many cells have each state. The page shows these, and reads them on every frame. */
  private readonly counts: number[]

  /** All closed. */
  constructor(width: number, height: number)
  /** @internal Takes over these cells, without copying them. */
  constructor(width: number, height: number, cells: Uint8Array | undefined)
  constructor(width: number, height: number, cells?: Uint8Array) {
    requireSize({ width, height })
    if (cells && cells.length !== width * height) {
      throw new RangeError(`A ${width}x${height} maze has ${width * height} cells, not ${cells.length}.`)
    }
    this.width = width
    this.height = height
    this.grid = new Grid(width, height)
    this.cells = cells ?? new Uint8Array(width * height)
    this.layers = new Layers(width * height)
    this.counts = cells ? countStates(cells) : [width * height, 0, 0]
  }

  /** @internal One bit a cell, as mazes are sent and stored. Marks are left out. */
  toBits(): Uint8Array {
    return packCells(this.cells)
  }

  /** @internal The reverse of `toBits`, for the cells from `from` up to `to`. They must be closed, and `from` a multiple of 8. */
  openByBits(bits: Uint8Array, from: number, to: number): void {
    const open = countStates(unpackCells(bits.subarray(from / 8), this.cells.subarray(from, to)))[OPEN]
    this.counts[OPEN] += open
    this.counts[CLOSED] -= open
  }

  getWidth(): number {
    return this.width
  }

  getHeight(): number {
    return this.height
  }

  inMaze(position: Position): boolean {
    return Number.isInteger(position.x) && Number.isInteger(position.y) && this.grid.contains(position)
  }

  /** @internal */
  indexOf(position: Position): number {
    return this.grid.indexOf(position)
  }

  /** @internal */
  positionOf(index: number): Position {
    return this.grid.positionOf(index)
  }

  getStateFor(position: Position): Cell {
    return this.inMaze(position) ? STATES[this.cells[this.indexOf(position)]] : 'CLOSED'
  }

  setStateFor(position: Position, state: Cell): void {
    if (this.inMaze(position)) this.setStateAt(this.indexOf(position), state)
  }

  /** @internal */
  setStateAt(index: number, state: Cell): void {
    this.counts[this.cells[index]]--
    this.cells[index] = STATES.indexOf(state)
    this.counts[this.cells[index]]++
    if (state === 'CLOSED') this.layers.clearAt(index)
  }

  /** What it costs to step onto the cell, from 1 to 9. Plain floor gives 1, and so does a wall. */
  getCostFor(position: Position): number {
    return this.inMaze(position) ? this.costOf(this.indexOf(position)) : FLOOR_COST
  }

  /** Ignored on a wall and outside the maze. Closing the cell forgets its cost. */
  setCostFor(position: Position, cost: number): void {
    if (!isCost(cost)) throw new RangeError(`A cost is a whole number from ${FLOOR_COST} to ${MAX_COST}, not ${cost}.`)
    if (this.getStateFor(position) !== 'CLOSED') this.layers.set('cost', this.indexOf(position), layerValueOf(cost))
  }

  /** @internal `getCostFor` for a cell's index. */
  costOf(index: number): number {
    return this.layers.get('cost', index) || FLOOR_COST
  }

  /** @internal A new array of every cell's cost. */
  copyCosts(): Uint8Array {
    const costs = new Uint8Array(this.grid.cellCount).fill(FLOOR_COST)
    const terrain = this.layers.bytesOf('cost') ?? []
    for (let cell = 0; cell < terrain.length; cell++) costs[cell] = terrain[cell] || FLOOR_COST
    return costs
  }

  /** @internal Whether any cell costs more than plain floor. It may read every cell. */
  hasTerrain(): boolean {
    return this.layers.bytesOf('cost')?.some((cost) => cost > FLOOR_COST) ?? false
  }

  count(state: Cell): number {
    return this.counts[STATES.indexOf(state)]
  }

  /** @internal Whether the cell is inside the maze and not a wall. A visited cell is passable. */
  isPassable(x: number, y: number): boolean {
    return this.grid.contains({ x, y }) && this.isPassableAt(this.indexOf({ x, y }))
  }

  /** @internal `isPassable` for a cell's index, or for NO_CELL. */
  isPassableAt(index: number): boolean {
    return index !== NO_CELL && this.cells[index] !== CLOSED
  }

  /** Whether the cell is one of four passable cells in a 2x2 square. */
  inRoom(position: Position): boolean {
    return this.getStateFor(position) !== 'CLOSED' && this.completesSquare(position)
  }

  /** @internal The top left corners of the 2x2 squares around this cell whose three other cells are passable. */
  squaresCompletedBy({ x, y }: Position): Position[] {
    const diagonals = DIAGONALS.filter((diagonal) => this.isRestOfSquarePassable({ x, y }, diagonal))
    return diagonals.map((diagonal) => ({ x: Math.min(x, x + diagonal.x), y: Math.min(y, y + diagonal.y) }))
  }

  /** @internal Whether the 2x2 rule keeps this cell closed. */
  breaksSquareRule(position: Position): boolean {
    return !this.isOpenField && this.completesSquare(position)
  }

  /** @internal Whether the other three cells of some 2x2 square around this one are passable. */
  completesSquare(position: Position): boolean {
    return DIAGONALS.some((diagonal) => this.isRestOfSquarePassable(position, diagonal))
  }

  numOpenNeighbors(position: Position): number {
    return DIRECTIONS.filter((way) => this.getStateFor(Direction.getNeighbor(way, position)) !== 'CLOSED').length
  }

  /** @internal The indices of the passable cells beside this one, clockwise from north. */
  exitsOf(index: number): number[] {
    return DIRECTIONS.map((direction) => this.grid.neighbor(index, direction)).filter((next) => this.isPassableAt(next))
  }

  /** Turns every visited cell back into an open one. */
  wipeMarks(): void {
    for (let index = 0; this.count('VISITED') > 0; index++) {
      if (this.cells[index] === VISITED) this.setStateAt(index, 'OPEN')
    }
  }

  /** @internal A copy of `cells`, with every visited cell open. */
  unmarkedCells(): Uint8Array {
    return this.count('VISITED') > 0 ? this.cells.map((cell) => (cell === VISITED ? OPEN : cell)) : this.cells.slice()
  }

  clone(): Maze {
    return this.resized(this)
  }

  /** @internal A copy with the cells that fit, from the top left. New cells are closed, or open in an open field. */
  resized({ width, height }: Size): Maze {
    const crop = (bytes: Uint8Array, blank: number = 0): Uint8Array => {
      const cropped = new Uint8Array(width * height).fill(blank)
      for (let y = 0; y < Math.min(height, this.height); y++) {
        cropped.set(bytes.subarray(y * this.width, y * this.width + Math.min(width, this.width)), y * width)
      }
      return cropped
    }
    const copy = new Maze(width, height, crop(this.cells, this.isOpenField ? OPEN : CLOSED))
    copy.isOpenField = this.isOpenField
    for (const [layer, bytes] of this.layers.inUse()) copy.layers.replace(layer, crop(bytes))
    return copy
  }

  private isRestOfSquarePassable({ x, y }: Position, { x: dx, y: dy }: Position): boolean {
    const { grid, cells, width } = this
    if (!grid.contains({ x, y }) || !grid.contains({ x: x + dx, y: y + dy })) return false
    const cell = grid.indexOf({ x, y })
    return (
      cells[cell + dy * width] !== CLOSED && cells[cell + dx] !== CLOSED && cells[cell + dy * width + dx] !== CLOSED
    )
  }
}
