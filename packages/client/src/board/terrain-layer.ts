import type { Maze } from '@mazemates/model/maze'
import type { Rectangle } from '@mazemates/model/rectangle'
import { FLOOR_COST, MAX_COST } from '@mazemates/model/terrain'
import { visibleCells } from './camera.ts'
import { isHidden } from './fog-shades.ts'
import { fontsLoaded } from './fonts.ts'
import type { Frame } from './frame-loop.ts'
import { isFog, type Overlay } from './scene.ts'
import type { Stage } from './stage.ts'
import { fitSurface, type Pen, type Surface } from './surface.ts'
import { terrainTile } from './terrain-look.ts'

/** In CSS pixels. Smaller cells show their cost by shade alone. */
const SMALLEST_PATTERNED_CELL = 8

/** The patterns and digits of the terrain in view. They have a texture of their own, so a playback does not redraw them. */
export class TerrainLayer {
  private surface: Surface | null = null
  private drawnView = ''
  private drawnCosts: Uint8Array = new Uint8Array()

  constructor(private readonly stage: Stage) {}

  draw(frame: Frame, maze: Maze, overlays: readonly Overlay[]): void {
    const { left, top, scale, width, height, ratio } = frame
    if (scale < SMALLEST_PATTERNED_CELL * ratio) return
    const cells = visibleCells(frame, maze)
    const costs = costsIn(cells, maze, overlays.find(isFog))
    if (costs.every((cost) => cost === FLOOR_COST)) return

    const view = [left, top, scale, width, height, ratio, fontsLoaded].join()
    this.surface = fitSurface(this.stage, this.surface, frame, 'nearest')
    if (view !== this.drawnView || costs.some((cost, at) => cost !== this.drawnCosts[at])) {
      this.surface.pen.clearRect(0, 0, width, height)
      for (let cost = FLOOR_COST + 1; cost <= MAX_COST; cost++) drawCost(this.surface.pen, frame, cells, costs, cost)
      this.surface.upload()
      this.drawnView = view
      this.drawnCosts = costs
    }
    this.stage.stretch(this.surface, { x: 0, y: 0, width, height })
  }

  destroy(): void {
    if (this.surface) this.stage.retire(this.surface)
  }
}

/** Row by row. A cell that fog hides counts as floor. */
function costsIn({ x, y, width, height }: Rectangle, maze: Maze, fog: Overlay | undefined): Uint8Array {
  return new Uint8Array(width * height).map((_, at) => {
    const cell = (y + Math.floor(at / width)) * maze.width + x + (at % width)
    return fog && isHidden(fog, cell) ? FLOOR_COST : maze.costOf(cell)
  })
}

/** Fills the cells of one cost with its tile, a run of cells at a time. */
function drawCost(pen: Pen, frame: Frame, cells: Rectangle, costs: Uint8Array, cost: number): void {
  if (!costs.includes(cost)) return
  const { scale } = frame
  pen.translate(frame.left + cells.x * scale, frame.top + cells.y * scale)
  pen.fillStyle = pen.createPattern(terrainTile(frame, cost), 'repeat') as CanvasPattern
  for (let first = costs.indexOf(cost), end = 0; first >= 0; first = costs.indexOf(cost, end)) {
    end = first + 1
    while (costs[end] === cost && end % cells.width > 0) end++
    pen.fillRect((first % cells.width) * scale, Math.floor(first / cells.width) * scale, (end - first) * scale, scale)
  }
  pen.resetTransform()
}
