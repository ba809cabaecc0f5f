import { Grid, NO_CELL } from '../grid.ts'
import type { Size } from '../maze.ts'
import type { Position } from '../position.ts'
import { addBridges } from '../shapes/bridges.ts'
import { endsOf } from '../shapes/ends.ts'
import { type Shape, traceShape } from '../shapes/shape.ts'

/** A grid that lacks some of its cells. They are nobody's neighbours, so a generator never strays into them. */
class PartialGrid extends Grid {
  private readonly present: Uint8Array

  constructor({ width, height }: Size, present: Uint8Array) {
    super(width, height)
    this.present = present
  }

  override across(cell: number, side: number, steps?: number): number {
    const next = super.across(cell, side, steps)
    return next !== NO_CELL && this.present[cell] && this.present[next] ? next : NO_CELL
  }
}

/** A shape laid over a maze, with its pieces joined: the nodes and cells that a generator may carve. */
export class Stencil {
  readonly grid: Grid
  readonly lattice: Grid
  /** Two nodes on the outline, at opposite ends of the shape. */
  readonly ends: { readonly start: Position; readonly goal: Position }
  /** A byte for each node of the lattice. */
  private readonly inside: Uint8Array

  /** With `isBlunt`, every node has two neighbours or more, so that none has to be a dead end. */
  constructor(shape: Shape, size: Size, isBlunt: boolean = false) {
    const whole = new Grid(Math.ceil(size.width / 2), Math.ceil(size.height / 2))
    const tracing = traceShape(shape, size)
    const left = (whole.width - tracing.width) >> 1
    const top = (whole.height - tracing.height) >> 1
    this.inside = new Uint8Array(whole.cellCount)
    for (let row = 0; row < tracing.height; row++) {
      const inked = tracing.inked.subarray(row * tracing.width, (row + 1) * tracing.width)
      this.inside.set(inked, whole.indexOf({ x: left, y: top + row }))
    }
    addBridges(whole, this.inside)
    this.lattice = new PartialGrid(whole, this.inside)
    const [start, goal] = endsOf(shape, tracing).map(({ x, y }) => ({ x: 2 * (left + x), y: 2 * (top + y) }))
    this.ends = { start, goal }
    if (isBlunt) this.bluntTips()

    const carvable = new Uint8Array(size.width * size.height)
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) {
        carvable[y * size.width + x] = Number(this.covers({ x, y }) && !this.isPillar({ x, y }))
      }
    }
    this.grid = new PartialGrid(size, carvable)
  }

  /** A cell is in the shape if the one, two or four nodes nearest to it all are. */
  covers({ x, y }: Position): boolean {
    return this.hasNodes(x >> 1, y >> 1, (x + 1) >> 1, (y + 1) >> 1)
  }

  /**
   * The cells diagonally between the nodes of the outline stay closed. Perfect and Loops carve cell by cell, and
   * could otherwise wall off a narrow place. Between these pillars they reach every node of the outline.
   */
  private isPillar({ x, y }: Position): boolean {
    return x % 2 === 1 && y % 2 === 1 && !this.hasNodes((x >> 1) - 1, (y >> 1) - 1, (x >> 1) + 2, (y >> 1) + 2)
  }

  private hasNodes(left: number, top: number, right: number, bottom: number): boolean {
    const { lattice, inside } = this
    if (left < 0 || top < 0 || right >= lattice.width || bottom >= lattice.height) return false
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) if (!inside[y * lattice.width + x]) return false
    }
    return true
  }

  /** Widens each tip to a square of four nodes, towards the middle of the maze. */
  private bluntTips(): void {
    const { lattice, inside } = this
    for (let node = 0; node < lattice.cellCount; node++) {
      if (!inside[node] || lattice.neighbors(node).length > 1) continue
      const { x, y } = lattice.positionOf(node)
      const across = 2 * x + 1 < lattice.width ? 1 : -1
      const down = 2 * y + 1 < lattice.height ? lattice.width : -lattice.width
      for (const offset of [across, down, across + down]) inside[node + offset] = 1
    }
  }
}
