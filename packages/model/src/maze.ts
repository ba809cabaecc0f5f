import { bitAt, countLowBits, fitsExactly, packCells, unpackCells } from './bits.ts'
import type { Cell } from './cell.ts'
import { Layers } from './layers.ts'
import type { Position } from './position.ts'

export const MAX_SIDE = 2048

/** How `Maze.cells` spells each state. */
export const CLOSED = 0
export const OPEN = 1
export const VISITED = 2

const STATES: readonly Cell[] = ['CLOSED', 'OPEN', 'VISITED']

export interface Size {
  readonly width: number
  readonly height: number
}

/** The reason why no maze has this size, or null. */
export function whyNotSize({ width, height }: Size): string | null {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE
  return fits(width) && fits(height) ? null : `A maze has 1 to 2,048 cells a side, not ${width}x${height}.`
}

function requireSize(size: Size): void {
  const reason = whyNotSize(size)
  if (reason) throw new RangeError(reason)
}

export class Maze {
  readonly width: number
  readonly height: number
  /** @internal Only open cells have values in these. */
  readonly layers: Layers
  // Unpacking and counting wait until they are needed: a server that only passes a big maze on does neither.
  private grid: Uint8Array
  private isPacked = false
  private counts: number[] | null = null

  /** All closed. */
  constructor(width: number, height: number)
  /** @internal On these cells, which it then owns. */
  constructor(width: number, height: number, cells: Uint8Array | undefined)
  constructor(width: number, height: number, cells?: Uint8Array) {
    requireSize({ width, height })
    if (cells && cells.length !== width * height) {
      throw new RangeError(`A ${width}x${height} maze has ${width * height} cells, not ${cells.length}.`)
    }
    this.width = width
    this.height = height
    this.grid = cells ?? new Uint8Array(width * height)
    this.layers = new Layers(width * height)
  }

  /** @internal On what `toBits` gave, which it reads and never changes. */
  static fromBits(size: Size, bits: Uint8Array): Maze {
    requireSize(size)
    return new Maze(size.width, size.height, unpackCells(bits, size.width * size.height))
  }

  /** @internal One byte a cell, row by row. Change it only through the methods, which keep the counts. */
  get cells(): Uint8Array {
    if (this.isPacked) {
      this.grid = unpackCells(this.grid, this.width * this.height)
      this.isPacked = false
    }
    return this.grid
  }

  /** @internal One bit a cell. It may be the maze's own, so it is only to be read. */
  toBits(): Uint8Array {
    return this.isPacked && fitsExactly(this.grid, this.width * this.height) ? this.grid : packCells(this.cells)
  }

  getWidth(): number {
    return this.width
  }

  getHeight(): number {
    return this.height
  }

  inMaze({ x, y }: Position): boolean {
    return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.width && y < this.height
  }

  /** @internal */
  indexOf({ x, y }: Position): number {
    return y * this.width + x
  }

  /** @internal */
  positionOf(index: number): Position {
    return { x: index % this.width, y: Math.floor(index / this.width) }
  }

  getStateFor(position: Position): Cell {
    return this.inMaze(position) ? STATES[this.byteAt(this.indexOf(position))] : 'CLOSED'
  }

  setStateFor(position: Position, state: Cell): void {
    if (this.inMaze(position)) this.setStateAt(this.indexOf(position), state)
  }

  /** @internal */
  setStateAt(index: number, state: Cell): void {
    const byte = byteOf(state)
    const { cells, counts } = this
    if (counts) {
      counts[cells[index]]--
      counts[byte]++
    }
    cells[index] = byte
    if (state === 'CLOSED') this.layers.clearAt(index)
  }

  /** @internal What it costs to step onto the cell with this index. Plain floor costs 1. */
  costOf(index: number): number {
    return this.layers.get('cost', index) || 1
  }

  count(state: Cell): number {
    this.counts ??= countStates(this.cells)
    return this.counts[byteOf(state)]
  }

  /** @internal Inside the maze and not a wall. A visited cell is passable. */
  isPassable(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height && this.byteAt(y * this.width + x) !== CLOSED
  }

  /** Whether the cell is one of four passable cells in a 2x2 square. */
  inRoom(position: Position): boolean {
    return this.getStateFor(position) !== 'CLOSED' && this.completesSquare(position)
  }

  /** @internal The top left corners of the 2x2 squares around this cell whose three other cells are passable. */
  squaresCompletedBy({ x, y }: Position): Position[] {
    const corners: Position[] = []
    for (let dy = -1; dy <= 1; dy += 2) {
      if (!this.isPassable(x, y + dy)) continue
      for (let dx = -1; dx <= 1; dx += 2) {
        if (this.isPassable(x + dx, y) && this.isPassable(x + dx, y + dy)) {
          corners.push({ x: Math.min(x, x + dx), y: Math.min(y, y + dy) })
        }
      }
    }
    return corners
  }

  /** @internal Whether opening this cell would break the 2x2 rule. */
  completesSquare(position: Position): boolean {
    return this.squaresCompletedBy(position).length > 0
  }

  numOpenNeighbors({ x, y }: Position): number {
    return (
      Number(this.isPassable(x, y - 1)) +
      Number(this.isPassable(x, y + 1)) +
      Number(this.isPassable(x + 1, y)) +
      Number(this.isPassable(x - 1, y))
    )
  }

  /** @internal The indices of the passable cells beside this one, clockwise from north. */
  exitsOf(index: number): number[] {
    const { cells, width } = this
    const x = index % width
    const exits: number[] = []
    if (index >= width && cells[index - width] !== CLOSED) exits.push(index - width)
    if (x + 1 < width && cells[index + 1] !== CLOSED) exits.push(index + 1)
    if (index + width < cells.length && cells[index + width] !== CLOSED) exits.push(index + width)
    if (x > 0 && cells[index - 1] !== CLOSED) exits.push(index - 1)
    return exits
  }

  /** Turns every visited cell back into an open one. */
  wipeMarks(): void {
    for (let index = 0; this.count('VISITED') > 0; index++) {
      if (this.cells[index] === VISITED) this.setStateAt(index, 'OPEN')
    }
  }

  clone(): Maze {
    return this.resized(this)
  }

  /** @internal A copy with the cells that fit, from the top left. New cells are closed. */
  resized({ width, height }: Size): Maze {
    const crop = (bytes: Uint8Array): Uint8Array => {
      const cropped = new Uint8Array(width * height)
      for (let y = 0; y < Math.min(height, this.height); y++) {
        cropped.set(bytes.subarray(y * this.width, y * this.width + Math.min(width, this.width)), y * width)
      }
      return cropped
    }
    const copy = new Maze(width, height, crop(this.cells))
    for (const [layer, bytes] of this.layers.inUse()) copy.layers.replace(layer, crop(bytes))
    return copy
  }

  private byteAt(index: number): number {
    return this.isPacked ? bitAt(this.grid, index) : this.grid[index]
  }
}

// Comparisons, because looking a state up by name would be the slowest part of a carve.
function byteOf(state: Cell): number {
  if (state === 'OPEN') return OPEN
  return state === 'CLOSED' ? CLOSED : VISITED
}

function countStates(cells: Uint8Array): number[] {
  const [open, visited] = countLowBits(cells)
  return [cells.length - open - visited, open, visited]
}
