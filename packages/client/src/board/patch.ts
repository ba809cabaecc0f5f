import type { Position } from '@mazemates/model/position'

/** A cell outside the maze, or one that fog hides. The kind of an open cell is its cost. */
export const NOTHING = 0
export const WALL = 255

export type KindAt = (x: number, y: number) => number

/** The kinds of the cells in a square, and in the ring round it, which decide how its walls are joined. */
export class Patch {
  private readonly kinds: Uint8Array

  constructor(
    corner: Position,
    readonly side: number,
    kindAt: KindAt,
  ) {
    this.kinds = new Uint8Array((side + 2) ** 2)
    for (let y = -1, at = 0; y <= side; y++) {
      for (let x = -1; x <= side; x++) this.kinds[at++] = kindAt(corner.x + x, corner.y + y)
    }
  }

  /** Counts from the square's corner. */
  kindAt(x: number, y: number): number {
    const { side } = this
    return x < -1 || y < -1 || x > side || y > side ? NOTHING : this.kinds[(y + 1) * (side + 2) + x + 1]
  }

  has(kind: number): boolean {
    return this.kinds.includes(kind)
  }

  equals({ kinds }: Patch): boolean {
    return kinds.every((kind, at) => kind === this.kinds[at])
  }
}

/** From the middle of one cell to the middle of another, or of the same one. */
type Line = readonly [fromX: number, fromY: number, toX: number, toY: number]

export interface Joins {
  readonly lines: Line[]
  /** The diagonals of the rectangles that blocks of 2x2 cells fill. */
  readonly blocks: Line[]
}

/** How the cells of one kind join up. Walls that touch only at a corner are joined too, since nobody can pass there. */
export function joinsOf(patch: Patch, kind: number): Joins {
  const is = (x: number, y: number): boolean => patch.kindAt(x, y) === kind
  const isBlock = (x: number, y: number): boolean => is(x, y) && is(x + 1, y) && is(x, y + 1) && is(x + 1, y + 1)
  const joins: Joins = { lines: [], blocks: [] }
  for (let y = -1; y <= patch.side; y++) {
    for (let x = -1; x <= patch.side; x++) {
      if (!is(x, y)) continue
      const right = is(x - 1, y) ? 0 : lengthOf((step) => is(x + 1 + step, y))
      const down = is(x, y - 1) ? 0 : lengthOf((step) => is(x, y + 1 + step))
      const filled = isBlock(x - 1, y) ? 0 : lengthOf((step) => isBlock(x + step, y))
      if (right > 0) joins.lines.push([x, y, x + right, y])
      if (down > 0) joins.lines.push([x, y, x, y + down])
      if (filled > 0) joins.blocks.push([x, y, x + filled, y + 1])
      if (right + down === 0 && !is(x - 1, y) && !is(x, y - 1)) joins.lines.push([x, y, x, y])
      if (kind !== WALL || is(x, y + 1)) continue
      for (const side of [x - 1, x + 1]) if (is(side, y + 1) && !is(side, y)) joins.lines.push([x, y, side, y + 1])
    }
  }
  return joins
}

function lengthOf(goesOn: (step: number) => boolean): number {
  let length = 0
  while (goesOn(length)) length++
  return length
}
