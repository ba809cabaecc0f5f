import type { Color } from '../formats/tints.ts'
import { CLOSED, type Maze } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Random } from '../random.ts'

export const BLACK: Color = [0, 0, 0]
export const WHITE: Color = [255, 255, 255]

const BLOCK = Array.from({ length: 64 }, (_, at) => at)
const WAVES = BLOCK.map((at) => Math.cos(((2 * (at & 7) + 1) * (at >> 3) * Math.PI) / 16) / Math.sqrt(at < 8 ? 8 : 4))
const INVERSE_WAVES = BLOCK.map((at) => WAVES[8 * (at & 7) + (at >> 3)])

/** Transforms each row of a block, and turns rows into columns. */
function transform(block: readonly number[], matrix: readonly number[]): number[] {
  return BLOCK.map((at) => {
    let sum = 0
    for (let step = 0; step < 8; step++) sum += block[8 * (at & 7) + step] * matrix[8 * (at >> 3) + step]
    return sum
  })
}

/** Pixels to draw on. Shapes take fractional places, and are smoothed as a canvas would. */
export class Sheet {
  readonly width: number
  readonly height: number
  readonly data: Uint8ClampedArray

  /** With no ground, it is see-through. */
  constructor(width: number, height: number, ground: Color | null) {
    this.width = Math.round(width)
    this.height = Math.round(height)
    this.data = new Uint8ClampedArray(4 * this.width * this.height)
    if (ground) this.box(0, 0, this.width, this.height, ground)
  }

  box(left: number, top: number, right: number, bottom: number, color: Color): void {
    const overlap = (at: number, from: number, to: number): number => Math.min(at + 1, to) - Math.max(at, from)
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(bottom, this.height); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(right, this.width); x++) {
        const at = 4 * (y * this.width + x)
        const cover = overlap(x, left, right) * overlap(y, top, bottom)
        const under = (this.data[at + 3] / 255) * (1 - cover)
        for (let channel = 0; channel < 3; channel++) {
          this.data[at + channel] = (color[channel] * cover + this.data[at + channel] * under) / (cover + under)
        }
        this.data[at + 3] = 255 * (cover + under)
      }
    }
  }

  dot({ x, y }: Position, radius: number, color: Color): void {
    for (let row = Math.floor(y - radius); row < y + radius; row++) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2))
      if (half > 0) this.box(x - half, row, x + half, row + 1, color)
    }
  }

  line(from: Position, to: Position, thickness: number, color: Color): void {
    const steps = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y))
    for (let step = 0; step <= steps; step++) {
      const along = (axis: 'x' | 'y'): number => from[axis] + ((to[axis] - from[axis]) * step) / steps - thickness / 2
      const [x, y] = [Math.round(along('x')), Math.round(along('y'))]
      this.box(x, y, x + thickness, y + thickness, color)
    }
  }

  /** Strokes that stand in for a line of writing. */
  scribble(left: number, top: number, right: number, size: number, color: Color, random: Random): void {
    for (let x = left; x + size < right; x += size) {
      const somewhere = (): Position => ({ x: x + random.below(size - 2), y: top + random.below(size) })
      this.line({ x, y: top }, { x, y: top + size }, 1, color)
      this.line(somewhere(), somewhere(), 1, color)
    }
  }

  /** Resamples it with bilinear smoothing. */
  scaled(factor: number): Sheet {
    const copy = new Sheet(this.width * factor, this.height * factor, null)
    const reach = Math.max(1, 1 / factor)
    const tapsAt = (at: number, length: number, newLength: number): number[][] => {
      const middle = ((at + 0.5) * length) / newLength - 0.5
      const taps: number[][] = []
      for (let tap = Math.ceil(middle - reach); tap < middle + reach; tap++) {
        taps.push([Math.min(length - 1, Math.max(0, tap)), 1 - Math.abs(tap - middle) / reach])
      }
      const total = taps.reduce((sum, [, weight]) => sum + weight, 0)
      return taps.map(([tap, weight]) => [tap, weight / total])
    }
    const columns = Array.from({ length: copy.width }, (_, x) => tapsAt(x, this.width, copy.width))
    for (let y = 0; y < copy.height; y++) {
      const rows = tapsAt(y, this.height, copy.height)
      for (let at = 0; at < 4 * copy.width; at++) {
        let sum = 0
        for (const row of rows) {
          for (const column of columns[at >> 2]) {
            sum += row[1] * column[1] * this.data[4 * (row[0] * this.width + column[0]) + (at & 3)]
          }
        }
        copy.data[4 * y * copy.width + at] = sum
      }
    }
    return copy
  }

  /** Rounds the cosine waves of each 8x8 block as a JPEG encoder does, the finer ones more coarsely. */
  compressed(): Sheet {
    const copy = new Sheet(this.width, this.height, WHITE)
    const place = (left: number, top: number, at: number): number =>
      4 * (Math.min(this.height - 1, top + (at >> 3)) * this.width + Math.min(this.width - 1, left + (at & 7)))
    for (let top = 0; top < this.height; top += 8) {
      for (let left = 0; left < this.width; left += 8) {
        for (let channel = 0; channel < 4; channel++) {
          const block = BLOCK.map((at) => this.data[place(left, top, at) + channel])
          const rounded = transform(transform(block, WAVES), WAVES).map((amount, at) => {
            const step = 8 + 4 * ((at >> 3) + (at & 7))
            return step * Math.round(amount / step)
          })
          const restored = transform(transform(rounded, INVERSE_WAVES), INVERSE_WAVES)
          for (const at of [...BLOCK].reverse()) copy.data[place(left, top, at) + channel] = restored[at]
        }
      }
    }
    return copy
  }

  /** Brings it down to the 216 web colours, and hands each pixel's error on as a GIF encoder does. */
  dithered(): Sheet {
    const wanted = Float32Array.from(this.data)
    for (let at = 0; at < wanted.length; at++) {
      this.data[at] = 51 * Math.round(wanted[at] / 51)
      const error = wanted[at] - this.data[at]
      wanted[at + 4] += error / 2
      wanted[at + 4 * this.width] += error / 2
    }
    return this
  }
}

export interface Look {
  /** In pixels, the even and the odd columns of cells. They differ where walls are thin. */
  readonly even: number
  readonly odd: number
  /** A row's height over a column's width. */
  readonly stretch?: number
  readonly margin?: number
  readonly wall?: Color
  readonly ground?: Color | null
}

/** A maze on a sheet, which knows where each cell is. */
export class DrawnMaze extends Sheet {
  private readonly look: Look

  constructor(maze: Maze, look: Look) {
    const { margin = 0, stretch = 1, wall = BLACK, ground = WHITE } = look
    super(edgeOf(maze.width, look) + 2 * margin, edgeOf(maze.height, look) * stretch + 2 * margin, ground)
    this.look = look
    const isWall = (x: number, y: number): boolean =>
      maze.inMaze({ x, y }) && maze.cells[maze.indexOf({ x, y })] === CLOSED
    // Each wall is drawn into the next, so that smoothing leaves no seam.
    for (let y = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) {
        if (!isWall(x, y)) continue
        const { left, top, right, bottom } = this.boxOf({ x, y })
        const [isJoinedRight, isJoinedBelow] = [isWall(x + 1, y), isWall(x, y + 1)]
        if (isJoinedRight || !isJoinedBelow) this.box(left, top, right + Number(isJoinedRight), bottom, wall)
        if (isJoinedBelow) this.box(left, top, right, bottom + 1, wall)
      }
    }
  }

  boxOf({ x, y }: Position): Record<'left' | 'top' | 'right' | 'bottom', number> {
    const { margin = 0, stretch = 1 } = this.look
    const [left, right] = [x, x + 1].map((cell) => margin + edgeOf(cell, this.look))
    const [top, bottom] = [y, y + 1].map((cell) => margin + edgeOf(cell, this.look) * stretch)
    return { left, top, right, bottom }
  }

  middleOf(cell: Position): Position {
    const { left, top, right, bottom } = this.boxOf(cell)
    return { x: (left + right) / 2, y: (top + bottom) / 2 }
  }

  fill(cell: Position, color: Color, inset: number = 0): void {
    const { left, top, right, bottom } = this.boxOf(cell)
    this.box(left + inset, top + inset, right - inset, bottom - inset, color)
  }

  trail(cells: readonly Position[], thickness: number, color: Color): void {
    for (const [at, cell] of cells.slice(1).entries())
      this.line(this.middleOf(cells[at]), this.middleOf(cell), thickness, color)
  }
}

function edgeOf(cell: number, { even, odd }: Look): number {
  return Math.ceil(cell / 2) * even + Math.floor(cell / 2) * odd
}
