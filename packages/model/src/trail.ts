import { NO_PARENT, type Parents, parentOf } from './parents.ts'
import type { Position } from './position.ts'

/** A cell and the trail that led to it: a view over a search's array of parents. */
export class Trail {
  private readonly parents: Parents
  private readonly width: number
  private readonly last: number

  /** @internal */
  constructor(parents: Parents, width: number, last: number) {
    this.parents = parents
    this.width = width
    this.last = last
  }

  get end(): Position {
    return this.positionOf(this.last)
  }

  /** This trail without its last cell, or null at the start. */
  get previous(): Trail | null {
    const parent = parentOf(this.parents, this.last)
    return parent === NO_PARENT ? null : new Trail(this.parents, this.width, parent)
  }

  /** Moves, not cells: the start alone is 0. */
  get steps(): number {
    let steps = 0
    for (let cell = parentOf(this.parents, this.last); cell !== NO_PARENT; cell = parentOf(this.parents, cell)) steps++
    return steps
  }

  /** @internal Cell indices, from the start to the end. */
  indices(): Int32Array {
    const indices = new Int32Array(this.steps + 1)
    for (let place = indices.length - 1, cell = this.last; place >= 0; place--, cell = parentOf(this.parents, cell)) {
      indices[place] = cell
    }
    return indices
  }

  /** From the start to the end. */
  positions(): Position[] {
    return Array.from(this.indices(), (index) => this.positionOf(index))
  }

  private positionOf(index: number): Position {
    return { x: index % this.width, y: Math.floor(index / this.width) }
  }
}
