import type { Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Rectangle } from '@mazemates/model/rectangle'
import type { Edge } from './edge.ts'

// In CSS pixels.
const BORDER = 11
/** A border that holds the axes' numbers grows with the board, so that a class can read them on a projector. */
const AXES_BORDER = { least: 16, most: 30 }
const LARGEST_CELL = 120
const SMALLEST_READABLE_CELL = 7
const FOLLOWING_CELL = 18
/** In cells. How far outside the maze the hedge round it ends. */
const HEDGE_REACH = 0.8

/** Where the maze lies on the canvas. All but `ratio` are in device pixels. */
export interface Projection {
  /** The position of the maze's top left corner. */
  readonly left: number
  readonly top: number
  /** The side of a cell. */
  readonly scale: number
  /** The thickness of the plain band round the maze. */
  readonly border: number
  /** The size of the canvas. */
  readonly width: number
  readonly height: number
  /** Device pixels to a CSS pixel. */
  readonly ratio: number
}

/**
 * Rounds a cell's size down to whole pixels, so that all cells look equal. That would waste much of the board on tiny
 * cells, so they get finer steps: from two to four pixels they alternate between two widths, and below two they blend.
 */
function crisp(scale: number): number {
  if (scale < 1) return scale
  const step = scale < 2 ? 1 / 8 : scale < 4 ? 1 / 2 : 1
  return Math.floor(scale / step + 1e-6) * step
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value))
}

export function toCanvas({ left, top, scale }: Projection, { x, y }: Position): Position {
  return { x: left + x * scale, y: top + y * scale }
}

export function toMaze({ left, top, scale }: Projection, { x, y }: Position): Position {
  return { x: (x - left) / scale, y: (y - top) / scale }
}

export function middleOf({ x, y }: Position): Position {
  return { x: x + 0.5, y: y + 0.5 }
}

/** The cells of the maze that are at least partly on the canvas. */
export function visibleCells(projection: Projection, maze: Size): Rectangle {
  const from = toMaze(projection, { x: 0, y: 0 })
  const to = toMaze(projection, { x: projection.width, y: projection.height })
  const x = clamp(Math.floor(from.x), 0, maze.width)
  const y = clamp(Math.floor(from.y), 0, maze.height)
  return { x, y, width: clamp(Math.ceil(to.x), x, maze.width) - x, height: clamp(Math.ceil(to.y), y, maze.height) - y }
}

/** Which part of the maze is shown, and how large. Points and distances on the canvas are in device pixels. */
export class Camera {
  hasAxes = false
  surround: Edge = 'band'
  private maze: Size = { width: 1, height: 1 }
  private canvas: Size = { width: 1, height: 1 }
  private ratio = 1
  private gutter = 0
  private center: Position = { x: 0.5, y: 0.5 }
  /** The chosen size of a cell in CSS pixels, unrounded so that small zooms add up. Null fits the maze. */
  private chosenCell: number | null = null
  private following = false

  get projection(): Projection {
    const { scale, border, canvas, maze } = this
    const left = this.edge(this.center.x, maze.width, canvas.width)
    const top = this.edge(this.center.y, maze.height, canvas.height)
    return { left, top, scale, border, width: canvas.width, height: canvas.height, ratio: this.ratio }
  }

  get view(): Rectangle {
    const { left, top, scale, width, height } = this.projection
    const seen = (edge: number, pixels: number, cells: number): [number, number] => {
      const from = Math.max(0, -edge / scale)
      return [from, Math.min(cells, (pixels - edge) / scale) - from]
    }
    const [x, across] = seen(left, width, this.maze.width)
    const [y, down] = seen(top, height, this.maze.height)
    return { x, y, width: across, height: down }
  }

  set view({ x, y, width, height }: Rectangle) {
    if (width >= this.maze.width && height >= this.maze.height) this.fit()
    else this.choose(Math.min(this.canvas.width / width, this.canvas.height / height))
    this.center = { x: x + width / 2, y: y + height / 2 }
  }

  get showsAll(): boolean {
    const { width, height } = this.view
    return width > this.maze.width - 0.5 && height > this.maze.height - 0.5
  }

  resize(canvas: Size, ratio: number, gutter = 0): void {
    this.gutter = gutter
    this.canvas = canvas
    this.ratio = ratio
  }

  setMaze({ width, height }: Size): void {
    this.maze = { width, height }
    this.center = { x: width / 2, y: height / 2 }
    this.fit()
  }

  /** While following, a maze too big to read is shown in part, unless the user has chosen a zoom. */
  setFollowing(following: boolean): void {
    this.following = following
  }

  fit(): void {
    this.chosenCell = null
  }

  centerOn(point: Position): void {
    this.center = point
  }

  panBy(dx: number, dy: number): void {
    this.discardOverscroll()
    this.center = { x: this.center.x - dx / this.scale, y: this.center.y - dy / this.scale }
  }

  /** Keeps the part of the maze under `anchor` where it is. */
  zoomBy(factor: number, anchor: Position = { x: this.canvas.width / 2, y: this.canvas.height / 2 }): void {
    this.discardOverscroll()
    const held = {
      x: this.center.x + (anchor.x - this.canvas.width / 2) / this.scale,
      y: this.center.y + (anchor.y - this.canvas.height / 2) / this.scale,
    }
    this.choose(this.exactScale * factor)
    this.center = {
      x: held.x + (this.canvas.width / 2 - anchor.x) / this.scale,
      y: held.y + (this.canvas.height / 2 - anchor.y) / this.scale,
    }
  }

  /** Centres on a point, with cells of this many CSS pixels. */
  closeIn(point: Position, cell: number): void {
    this.choose(cell * this.ratio)
    this.center = point
  }

  /** Pans no further than it takes to bring `point` within the middle `share` of the canvas. */
  keepInView(point: Position, share: number): void {
    const within = (center: number, target: number, pixels: number): number => {
      const reach = (pixels * share) / 2 / this.scale
      return clamp(center, target - reach, target + reach)
    }
    this.center = {
      x: within(this.center.x, point.x, this.canvas.width),
      y: within(this.center.y, point.y, this.canvas.height),
    }
  }

  /** Where the maze begins along one axis. */
  private edge(center: number, cells: number, pixels: number): number {
    const spare = pixels - cells * this.scale
    // A zoomed maze must still cover the area that it fills when fitted, which lets a zoom keep any cell under the
    // pointer. The slack lets the user drag it a little further, out from under controls at the board's edge.
    const fitted = (pixels - cells * crisp(this.fitScale)) / 2
    const slack = Math.min(fitted - spare / 2, pixels / 5)
    const outside = Math.max(this.border, this.hedgeReach * this.scale) + this.margin
    const gap = this.following ? Math.max(spare / 2, outside) : fitted + slack
    return Math.round(clamp(pixels / 2 - center * this.scale, spare - gap, gap))
  }

  private choose(scale: number): void {
    const fits = scale <= this.fitScale && this.isReadable
    this.chosenCell = fits ? null : clamp(scale, this.fitScale, LARGEST_CELL * this.ratio) / this.ratio
  }

  /** Discards panning past the maze's edge, so that dragging back moves the view at once. */
  private discardOverscroll(): void {
    const shown = toMaze(this.projection, { x: this.canvas.width / 2, y: this.canvas.height / 2 })
    const isPast = Math.hypot(shown.x - this.center.x, shown.y - this.center.y) * this.scale > 1
    if (isPast) this.center = shown
  }

  private get isReadable(): boolean {
    return !this.following || this.fitScale >= SMALLEST_READABLE_CELL * this.ratio
  }

  private get scale(): number {
    return crisp(this.exactScale)
  }

  private get exactScale(): number {
    if (this.chosenCell !== null) return Math.max(this.fitScale, this.chosenCell * this.ratio)
    return this.isReadable ? this.fitScale : FOLLOWING_CELL * this.ratio
  }

  private get fitScale(): number {
    const fit = (pixels: number, cells: number): number => {
      const room = pixels - 2 * this.margin
      return Math.min(Math.max(1, room - 2 * this.border) / cells, Math.max(1, room) / (cells + 2 * this.hedgeReach))
    }
    const { canvas, maze } = this
    const across = fit(canvas.width - 2 * this.gutter, maze.width)
    return Math.min(across, fit(canvas.height, maze.height), LARGEST_CELL * this.ratio)
  }

  private get hedgeReach(): number {
    return this.surround === 'hedge' ? HEDGE_REACH : 0
  }

  private get border(): number {
    const { ratio, shortSide } = this
    if (this.surround === 'own') return 0
    if (!this.hasAxes) return Math.round(Math.min(BORDER * ratio, shortSide / 45))
    return Math.round(clamp(shortSide / 30, AXES_BORDER.least * ratio, AXES_BORDER.most * ratio))
  }

  private get margin(): number {
    return this.surround === 'own' ? 0 : Math.round(this.shortSide / 60)
  }

  private get shortSide(): number {
    return Math.min(this.canvas.width, this.canvas.height)
  }
}
