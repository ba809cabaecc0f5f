import type { Size } from '@mazemates/model/maze'
import type { Rectangle } from '@mazemates/model/rectangle'
import { clamp, toCanvas } from './camera.ts'
import type { Frame } from './frame-loop.ts'
import { traceRoundedRect } from './rounded-rect.ts'
import { floorOf, grown } from './scenery-layer.ts'
import type { Pen } from './surface.ts'

const OUTLINE = '#ffd23f'

/** Dims the maze towards the colour of the page, but for some cells, which it outlines. */
export function drawSpotlight(pen: Pen, frame: Frame, maze: Size, cells: Rectangle): void {
  const { scale, ratio, world } = frame
  const lineWidth = clamp(scale / 7, 3 * ratio, 6 * ratio)
  const pathOf = (rect: Rectangle, inset: number): Path2D => {
    const { x, y } = toCanvas(frame, rect)
    const path = new Path2D()
    traceRoundedRect(
      path,
      { x: x + inset, y: y + inset, width: rect.width * scale - 2 * inset, height: rect.height * scale - 2 * inset },
      scale * 0.3,
    )
    return path
  }
  const lit = pathOf(cells, lineWidth / 2)
  pen.fillStyle = `${world?.page ?? frame.theme.hedge}70`
  pen.fill(world ? pathOf(floorOf(frame, maze), -0.36 * scale) : pathOf(grown(maze, 0), 0))
  Object.assign(pen, { globalCompositeOperation: 'destination-out', fillStyle: OUTLINE }).fill(lit)
  Object.assign(pen, { globalCompositeOperation: 'source-over', strokeStyle: OUTLINE, lineWidth }).stroke(lit)
}
