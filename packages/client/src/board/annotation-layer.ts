import type { Maze } from '@mazemates/model/maze'
import { visibleCells } from './camera.ts'
import { drawAxes } from './draw-axes.ts'
import { drawLabels, hasLabels } from './draw-labels.ts'
import { drawMark } from './draw-mark.ts'
import { drawSpotlight } from './draw-spotlight.ts'
import { drawTrail } from './draw-trail.ts'
import type { Frame } from './frame-loop.ts'
import type { Mark, Overlay, Paint, Scene } from './scene.ts'
import type { Stage } from './stage.ts'
import { disc } from './stamps.ts'
import { fitSurface, type Pen, type Surface } from './surface.ts'

const FLASH_MS = 1400
/** In CSS pixels. On smaller cells, grid lines and dots are only noise. */
const SMALLEST_DETAILED_CELL = 7

/** The grid, spotlight, dots, trails, marks, labels and axes. They are cached in one texture, so moving explorers do not redraw them. */
export class AnnotationLayer {
  /** Set when the texture is out of date. */
  stale = true
  private surface: Surface | null = null
  private grid: string | null = null
  private flashes: { mark: Mark; since: number }[] = []

  constructor(private readonly stage: Stage) {}

  flash(mark: Mark): void {
    const elsewhere = this.flashes.filter((flash) => flash.mark.x !== mark.x || flash.mark.y !== mark.y)
    this.flashes = [...elsewhere, { mark, since: performance.now() }]
    this.stale = true
  }

  /** Returns whether a flash is still fading. */
  draw(frame: Frame, scene: Scene, maze: Maze): boolean {
    const detailed = frame.scale >= SMALLEST_DETAILED_CELL * frame.ratio
    const grid = detailed ? gridColor(frame, scene, maze) : null
    this.stale ||= grid !== this.grid
    this.grid = grid
    const dotted = detailed ? scene.overlays.filter(({ palette }) => palette.some(hasDot)) : []
    this.flashes = this.flashes.filter(({ since }) => performance.now() - since < FLASH_MS)
    const labelled = hasLabels(frame, scene)
    const count = dotted.length + scene.trails.length + scene.marks.length + this.flashes.length
    if (!grid && !labelled && !scene.axes && !scene.spotlight && count === 0) return false

    const surface = fitSurface(this.stage, this.surface, frame, 'nearest')
    if (this.stale || surface !== this.surface) {
      this.surface = surface
      const { pen } = surface
      pen.clearRect(0, 0, frame.width, frame.height)
      Object.assign(pen, { lineCap: 'round', lineJoin: 'round' })
      if (grid) drawGrid(pen, frame, maze, grid)
      if (scene.spotlight) drawSpotlight(pen, frame, maze, scene.spotlight)
      for (const overlay of dotted) drawDots(pen, frame, maze, overlay, labelled)
      for (const trail of scene.trails) drawTrail(pen, frame, maze, trail)
      // The current cell's ring keeps clear of the numbers in its corners.
      const ringSwell = labelled ? (-0.1 * frame.scale) / frame.ratio : 0
      for (const mark of scene.marks) drawMark(pen, frame, mark, 1, mark.shape === 'head' ? ringSwell : 0)
      for (const { mark, since } of this.flashes) drawFlash(pen, frame, mark, (performance.now() - since) / FLASH_MS)
      if (labelled) drawLabels(pen, frame, maze, scene)
      if (scene.axes) drawAxes(pen, frame, maze)
      surface.upload()
    }
    this.stage.stretch(surface, { x: 0, y: 0, width: frame.width, height: frame.height })
    this.stale = this.flashes.length > 0
    return this.stale
  }

  destroy(): void {
    if (this.surface) this.stage.retire(this.surface)
  }
}

function hasDot(paint: Paint | undefined): boolean {
  return typeof paint === 'object' && paint !== null
}

function drawFlash(pen: Pen, frame: Frame, mark: Mark, age: number): void {
  if (frame.elapsed === Infinity) drawMark(pen, frame, mark)
  else drawMark(pen, frame, mark, Math.max(0, Math.min(1, 3 * (1 - age))), 9 * Math.max(0, 1 - 6 * age) ** 2)
}

function gridColor({ theme, world }: Frame, scene: Scene, maze: Maze): string | null {
  // A world's open cells have tiles.
  if (world) return scene.grid ? theme.hedgeGrid : null
  if (maze.isOpenField) return theme.fieldGrid
  return scene.grid ? theme.grid : null
}

function drawGrid(pen: Pen, frame: Frame, maze: Maze, color: string): void {
  const { x, y, width, height } = visibleCells(frame, maze)
  const { scale } = frame
  const left = frame.left + x * scale
  const top = frame.top + y * scale
  const line = Math.max(1, Math.floor(frame.ratio))
  pen.fillStyle = color
  for (let at = 0; at <= width; at++) pen.fillRect(left + at * scale, top, line, height * scale)
  for (let at = 0; at <= height; at++) pen.fillRect(left, top + at * scale, width * scale, line)
}

/** A label takes the middle of its cell, so with `labelled` the dots move to the bottom left corner. */
function drawDots(pen: Pen, frame: Frame, maze: Maze, { values, palette }: Overlay, labelled: boolean): void {
  const view = visibleCells(frame, maze)
  const { left, top, scale } = frame
  const radius = Math.max(1.5, scale * (labelled ? 0.08 : 0.13))
  const [across, down] = labelled ? [0.16, 0.85] : [0.5, 0.5]
  for (let y = view.y; y < view.y + view.height; y++) {
    for (let x = view.x; x < view.x + view.width; x++) {
      if (!hasDot(palette[values[y * maze.width + x]])) continue
      disc(pen, left + (x + across) * scale, top + (y + down) * scale, radius, frame.theme.outline)
    }
  }
}
