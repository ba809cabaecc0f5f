import type { Rectangle } from '@mazemates/model/rectangle'
import { clamp, visibleCells } from './camera.ts'
import type { CellColors } from './cell-colors.ts'
import type { Frame } from './frame-loop.ts'
import type { Stage } from './stage.ts'
import { cornerStamp } from './stamps.ts'
import { Surface } from './surface.ts'

/** A huge maze that changes everywhere at once is repainted over several frames, so that the page stays responsive. */
const PAINT_BUDGET_MS = 14

interface PaintedTile {
  readonly surface: Surface
  readonly shrink: number
  readonly smooth: boolean
  readonly version: number
  readonly paintedAt: number
}

export function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

/** How many cells, each way, share one pixel of a tile: the least power of two that spans a whole screen pixel. */
export function shrinkFor(scale: number): number {
  return 2 ** clamp(Math.ceil(-Math.log2(scale)), 0, 7)
}

export function tileImage(colors: CellColors, tile: Rectangle, shrink: number): ImageData {
  const image = new ImageData(Math.ceil(tile.width / shrink), Math.ceil(tile.height / shrink))
  colors.paint(tile, shrink, new Uint32Array(image.data.buffer))
  return image
}

/** The cells, drawn as textured tiles with one pixel for each cell, inside a border of hedge. */
export class MazeLayer {
  private readonly painted = new Map<number, PaintedTile>()

  constructor(
    private readonly stage: Stage,
    readonly colors: CellColors,
  ) {}

  /** Returns whether tiles are left for the next frame. */
  draw(frame: Frame): boolean {
    const view = visibleCells(frame, this.colors.size)
    const visible = this.colors.tiles.flatMap((tile, at) => (overlaps(tile, view) ? [at] : []))
    const unfinished = this.repaint(visible, frame.scale)
    this.drawBand(frame)
    for (const at of visible) {
      const surface = this.painted.get(at)?.surface
      if (surface) this.stage.stretch(surface, onCanvas(frame, this.colors.tiles[at]))
    }
    return unfinished
  }

  destroy(): void {
    for (const { surface } of this.painted.values()) this.stage.retire(surface)
  }

  private repaint(visible: number[], scale: number): boolean {
    const shrink = shrinkFor(scale)
    const smooth = scale < 2 && scale !== 1
    const deadline = performance.now() + PAINT_BUDGET_MS
    const paintedAt = (at: number): number => this.painted.get(at)?.paintedAt ?? 0
    for (const at of [...visible].sort((a, b) => paintedAt(a) - paintedAt(b))) {
      const old = this.painted.get(at)
      const version = this.colors.versions[at]
      const reusable = old?.shrink === shrink && old.smooth === smooth
      if (reusable && old.version === version) continue
      if (performance.now() > deadline) return true
      const image = tileImage(this.colors, this.colors.tiles[at], shrink)
      const surface = reusable ? old.surface : new Surface(image.width, image.height, smooth ? 'linear' : 'nearest')
      if (old && !reusable) this.stage.retire(old.surface)
      surface.pen.putImageData(image, 0, 0)
      surface.upload()
      this.painted.set(at, { surface, shrink, smooth, version, paintedAt: performance.now() })
    }
    return false
  }

  drawBand(frame: Frame): void {
    const { border, theme } = frame
    if (border === 0) return
    const { x, y, width, height } = onCanvas(frame, { x: 0, y: 0, ...this.colors.size })
    const corner = cornerStamp(border, theme.hedge)
    for (const edge of [x, x + width]) {
      this.stage.stamp(corner, { x: edge, y })
      this.stage.stamp(corner, { x: edge, y: y + height })
    }
    for (const edge of [x - border, x + width]) this.stage.fill(theme.hedge, { x: edge, y, width: border, height })
    for (const edge of [y - border, y + height]) this.stage.fill(theme.hedge, { x, y: edge, width, height: border })
  }
}

/** Where these cells lie on the canvas, rounded to whole pixels so that neighbouring tiles meet without a seam. */
function onCanvas({ left, top, scale }: Frame, cells: Rectangle): Rectangle {
  const x = Math.round(cells.x * scale)
  const y = Math.round(cells.y * scale)
  return {
    x: left + x,
    y: top + y,
    width: Math.max(1, Math.round((cells.x + cells.width) * scale) - x),
    height: Math.max(1, Math.round((cells.y + cells.height) * scale) - y),
  }
}
