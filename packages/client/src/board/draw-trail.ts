import type { Size } from '@mazemates/model/maze'
import { visibleCells } from './camera.ts'
import { pixelOf } from './colors.ts'
import type { Frame } from './frame-loop.ts'
import type { BoardTrail } from './scene.ts'
import { createPen, type Pen } from './surface.ts'
import { cssColor } from './theme.ts'
import { visibleRuns } from './trail-runs.ts'

/** Stroking a line with more corners than this takes longer than a frame. */
const MOST_CORNERS = 3000
/** The limit when cells are narrower than the line. The line then overlaps itself, which is much slower to stroke. */
const MOST_CROWDED_CORNERS = 300
const scratch = createPen(1, 1)

export function drawTrail(pen: Pen, frame: Frame, maze: Size, trail: BoardTrail): void {
  const { cells, color = 'trail', width = 0.26, dotted } = trail
  const { left, top, scale, ratio, theme } = frame
  const lineWidth = Math.round(Math.max(2 * ratio, scale * width))
  const mostCorners = scale < lineWidth ? MOST_CROWDED_CORNERS : MOST_CORNERS
  const runs = visibleRuns(cells, maze.width, visibleCells(frame, maze), mostCorners)
  if (!runs) {
    plotCells(pen, frame, maze, cells, pixelOf(cssColor(theme, color)))
    return
  }
  // This inset puts both edges of the line on whole pixels.
  const inset = Math.round((scale - lineWidth) / 2) + lineWidth / 2
  const xOf = (cell: number): number => left + (cell % maze.width) * scale + inset
  const yOf = (cell: number): number => top + Math.floor(cell / maze.width) * scale + inset
  pen.beginPath()
  for (const run of runs) {
    pen.moveTo(xOf(run[0]), yOf(run[0]))
    for (const cell of run) pen.lineTo(xOf(cell), yOf(cell))
  }
  Object.assign(pen, { lineWidth, strokeStyle: cssColor(theme, color) })
  pen.setLineDash(dotted ? [0, Math.max(scale / 2, 1.5 * lineWidth)] : [])
  pen.stroke()
  pen.setLineDash([])
}

/** The fallback for a trail with too many corners: colours its cells, or blocks of cells where they are tiny. */
function plotCells(pen: Pen, frame: Frame, maze: Size, cells: ArrayLike<number>, pixel: number): void {
  const view = visibleCells(frame, maze)
  if (view.width === 0 || view.height === 0) return
  const block = Math.ceil(frame.ratio / frame.scale)
  const image = new ImageData(Math.ceil(view.width / block), Math.ceil(view.height / block))
  const pixels = new Uint32Array(image.data.buffer)
  const { width, height } = image
  // These tables save two divisions for each of up to a million cells. Entries outside the view are negative.
  const columns = new Int32Array(maze.width).fill(-pixels.length)
  const rows = new Int32Array(maze.height).fill(-pixels.length)
  for (let x = 0; x < view.width; x++) columns[view.x + x] = Math.floor(x / block)
  for (let y = 0; y < view.height; y++) rows[view.y + y] = Math.floor(y / block) * width
  for (let at = 0; at < cells.length; at++) {
    const y = (cells[at] / maze.width) | 0
    const place = rows[y] + columns[cells[at] - y * maze.width]
    if (place >= 0) pixels[place] = pixel
  }
  Object.assign(scratch.canvas, { width, height })
  scratch.putImageData(image, 0, 0)
  const { left, top, scale } = frame
  pen.imageSmoothingEnabled = !Number.isInteger(scale * block)
  pen.drawImage(scratch.canvas, left + view.x * scale, top + view.y * scale, view.width * scale, view.height * scale)
}
