import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'

/** The ring of wall that paper adds round a maze, and a ring of outside beyond it. */
const PAD = 2

/** `floor` has an open corner. Of the rest, `solid` is a thick place in a wall, and a `hole` is a gap in a shape. */
type Patch = 'floor' | 'solid' | 'hole' | 'outside'

const PATCHES: readonly Patch[] = ['floor', 'solid', 'hole', 'outside']
const [FLOOR, SOLID, HOLE, OUTSIDE] = PATCHES.keys()

/**
 * The paper between a maze's cells. Thin walls run through the middles of closed cells, so they bound patches: the
 * squares whose corners are the middles of four cells. A patch is named by its top left cell.
 */
export class Ground {
  private readonly columns: number
  private readonly patches: Uint8Array

  constructor(readonly maze: Maze) {
    this.columns = maze.width + 2 * PAD - 1
    const patches = new Uint8Array(this.columns * (maze.height + 2 * PAD - 1)).fill(SOLID)
    const around = [0, -1, -this.columns, -this.columns - 1]
    this.patches = patches
    for (let cell = 0; cell < maze.cells.length; cell++) {
      if (!maze.isPassableAt(cell)) continue
      const { x, y } = maze.positionOf(cell)
      for (const offset of around) patches[this.indexOf(x, y) + offset] = FLOOR
    }
    this.spread(0, OUTSIDE)
    // Four solid patches meet at a cell that touches no open cell.
    for (let patch = patches.indexOf(SOLID); patch >= 0; patch = patches.indexOf(SOLID, patch + 1)) {
      if (around.every((offset) => patches[patch + offset] === SOLID)) this.spread(patch, HOLE)
    }
  }

  patchAt(x: number, y: number): Patch {
    const isFar = x < -PAD || y < -PAD || x > this.maze.width || y > this.maze.height
    return isFar ? 'outside' : PATCHES[this.patches[this.indexOf(x, y)]]
  }

  /** The patch between a cell and the one that is `diagonal` away from it. */
  patchTowards(cell: Position, diagonal: Position): Patch {
    return this.patchAt(cell.x + Math.min(diagonal.x, 0), cell.y + Math.min(diagonal.y, 0))
  }

  private indexOf(x: number, y: number): number {
    return (y + PAD) * this.columns + x + PAD
  }

  /** Gives a kind to all the solid patches that are joined to this one. */
  private spread(from: number, kind: number): void {
    const { patches, columns } = this
    const stack = [from]
    patches[from] = kind
    for (let patch = stack.pop(); patch !== undefined; patch = stack.pop()) {
      for (const next of [patch - 1, patch + 1, patch - columns, patch + columns]) {
        if (patches[next] !== SOLID) continue
        patches[next] = kind
        stack.push(next)
      }
    }
  }
}
