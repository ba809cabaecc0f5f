import type { Grid } from './grid.ts'
import type { Position } from './position.ts'
import { FLOOR_COST } from './terrain.ts'

/** @internal The shape of a maze, and what each of its cells cost when it was searched. */
export interface Ground {
  readonly grid: Grid
  /** A copy of the maze's `cost` layer. */
  readonly terrain: Uint8Array
}

/** @internal */
export function costOn({ terrain }: Ground, cell: number): number {
  return terrain[cell] || FLOOR_COST
}

/** A cell and the trail that led to it. It is a view over a search's `cameFrom` array, not a copy. */
export class Trail {
  private readonly ground: Ground
  /** For each cell, the cell before it on its trail. The start came from itself. */
  private readonly cameFrom: Int32Array
  private readonly last: number

  /** @internal */
  constructor(ground: Ground, cameFrom: Int32Array, last: number) {
    this.ground = ground
    this.cameFrom = cameFrom
    this.last = last
  }

  get end(): Position {
    return this.ground.grid.positionOf(this.last)
  }

  /** This trail without its last cell, or null at the start. */
  get previous(): Trail | null {
    const before = this.cameFrom[this.last]
    return before === this.last ? null : new Trail(this.ground, this.cameFrom, before)
  }

  /** The number of moves, not of cells: the start alone is 0. */
  get steps(): number {
    let steps = 0
    for (let cell = this.last; this.cameFrom[cell] !== cell; cell = this.cameFrom[cell]) steps++
    return steps
  }

  /** The sum of the costs of the cells that it enters. The start is free, so with no terrain this equals `steps`. */
  get cost(): number {
    let cost = 0
    for (let cell = this.last; this.cameFrom[cell] !== cell; cell = this.cameFrom[cell])
      cost += costOn(this.ground, cell)
    return cost
  }

  /** @internal Cell indices, from the start to the end. */
  indices(): Int32Array {
    const indices = new Int32Array(this.steps + 1)
    for (let place = indices.length - 1, cell = this.last; place >= 0; place--, cell = this.cameFrom[cell]) {
      indices[place] = cell
    }
    return indices
  }

  /** From the start to the end. */
  positions(): Position[] {
    return Array.from(this.indices(), (cell) => this.ground.grid.positionOf(cell))
  }
}

/** @internal For a search whose `cameFrom` is a map: the cells from `last` back to the start, which is left out. */
export function pathBack(cameFrom: ReadonlyMap<number, number>, last: number): number[] {
  const path: number[] = []
  for (let cell = last; cameFrom.get(cell) !== cell; cell = cameFrom.get(cell) as number) path.push(cell)
  return path
}
