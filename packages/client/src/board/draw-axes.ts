import type { Size } from '@mazemates/model/maze'
import { visibleCells } from './camera.ts'
import type { Frame } from './frame-loop.ts'
import type { Pen } from './surface.ts'

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]

/** Numbers the columns and rows on the hedge round the maze, or at the canvas's edge once that hedge is out of view. */
export function drawAxes(pen: Pen, frame: Frame, maze: Size): void {
  const { scale, border, theme, fontFamily } = frame
  const view = visibleCells(frame, maze)
  const left = Math.max(0, frame.left - border)
  const top = Math.max(0, frame.top - border)
  pen.fillStyle = theme.hedge
  if (frame.top < border) pen.fillRect(left, 0, frame.left + maze.width * scale + border - left, border)
  if (frame.left < border) pen.fillRect(0, top, border, frame.top + maze.height * scale + border - top)

  Object.assign(pen, { font: `600 ${border * 0.6}px ${fontFamily}`, textAlign: 'center', textBaseline: 'middle' })
  pen.fillStyle = theme.path
  const room = pen.measureText(`${Math.max(maze.width, maze.height) - 1}`).width + border * 0.3
  const stride = STRIDES.find((cells) => cells * scale >= room) ?? Infinity
  for (let x = Math.ceil(view.x / stride) * stride; x < view.x + view.width; x += stride) {
    const middle = frame.left + (x + 0.5) * scale
    if (middle > left + border) pen.fillText(`${x}`, middle, top + border * 0.54)
  }
  for (let y = Math.ceil(view.y / stride) * stride; y < view.y + view.height; y += stride) {
    const middle = frame.top + (y + 0.5) * scale
    if (middle <= top + border) continue
    pen.translate(left + border / 2, middle)
    // More than two digits fit only along the hedge.
    if (maze.height > 100) pen.rotate(-Math.PI / 2)
    pen.fillText(`${y}`, 0, 0)
    pen.resetTransform()
  }
}
