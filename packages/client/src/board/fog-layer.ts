import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { clamp, toCanvas, visibleCells } from './camera.ts'
import { mix, pixelOf } from './colors.ts'
import { fogShades, GRAIN } from './fog-shades.ts'
import type { Frame } from './frame-loop.ts'
import type { Overlay } from './scene.ts'
import { floorOf } from './scenery-layer.ts'
import type { Stage } from './stage.ts'
import { fitSurface, type Surface } from './surface.ts'
import { DARK } from './worlds.ts'

const MOONLIGHT = '#16408f'
/** By shade. Half light is blue, since black over the floor would be a dull grey. */
const SHADE_PIXELS = Uint32Array.from({ length: 256 }, (_, shade) => {
  return (shade << 24) | (pixelOf(mix(MOONLIGHT, DARK, (shade / 255) ** 2)) & 0xffffff)
})

/** A world's fog: dark where the racer has never looked, dim where they have, and torchlight on what is in sight. */
export class FogLayer {
  private surface: Surface | null = null

  constructor(private readonly stage: Stage) {}

  draw(frame: Frame, maze: Maze, fog: Overlay, torch: Position | undefined): void {
    const view = visibleCells(frame, maze)
    const cells = { x: view.x - 1, y: view.y - 1, width: view.width + 2, height: view.height + 2 }
    const shades = fogShades(maze, fog, cells, torch)
    // Only what lies on the floor is covered, so that the dark ends under the outer hedge.
    const floor = floorOf(frame, maze)
    const pixelAt = (cell: number, first: number, count: number): number =>
      Math.round(clamp(cell - first, 0, count) * GRAIN)
    const left = pixelAt(floor.x, cells.x, cells.width)
    const top = pixelAt(floor.y, cells.y, cells.height)
    const width = pixelAt(floor.x + floor.width, cells.x, cells.width) - left
    const height = pixelAt(floor.y + floor.height, cells.y, cells.height) - top
    const image = new ImageData(cells.width * GRAIN, cells.height * GRAIN)
    const pixels = new Uint32Array(image.data.buffer)
    for (let at = 0; at < pixels.length; at++) pixels[at] = SHADE_PIXELS[shades[at]]

    this.surface = fitSurface(this.stage, this.surface, { width, height }, 'linear')
    this.surface.pen.putImageData(image, -left, -top)
    this.surface.upload()
    const unit = frame.scale / GRAIN
    const corner = toCanvas(frame, { x: cells.x + left / GRAIN, y: cells.y + top / GRAIN })
    this.stage.stretch(this.surface, { ...corner, width: width * unit, height: height * unit })
  }

  destroy(): void {
    if (this.surface) this.stage.retire(this.surface)
  }
}
