import type { Maze } from '@mazemates/model/maze'
import { visibleCells } from './camera.ts'
import type { Frame } from './frame-loop.ts'
import type { CellLabel, Scene } from './scene.ts'
import type { Pen } from './surface.ts'

// In CSS pixels.
const SMALLEST_LABELLED_CELL = 18
const SMALLEST_CELL_WITH_CORNERS = 32

/** A longer label takes two lines. */
const LONGEST_LINE = 5

const INK = '#10201b'
const HALO = '#ffffffe6'

interface PlacedLabel extends CellLabel {
  readonly left: number
  readonly top: number
}

export function hasLabels({ scale, ratio }: Frame, { labelOf, labelSpan }: Scene): boolean {
  return labelOf !== null && scale * labelSpan >= SMALLEST_LABELLED_CELL * ratio
}

function linesOf(text: string): string[] {
  // A number stays whole, however long.
  if (text.length <= LONGEST_LINE || Number.isFinite(Number(text))) return [text]
  return [text.slice(0, LONGEST_LINE), text.slice(LONGEST_LINE)]
}

export function drawLabels(pen: Pen, frame: Frame, maze: Maze, { labelOf, labelSpan }: Scene): void {
  const { scale, ratio, fontFamily } = frame
  const view = visibleCells(frame, maze)
  const labels: PlacedLabel[] = []
  for (let y = view.y; y < view.y + view.height; y++) {
    for (let x = view.x; x < view.x + view.width; x++) {
      const label = labelOf?.(y * maze.width + x)
      if (label) labels.push({ ...label, left: frame.left + x * scale, top: frame.top + y * scale })
    }
  }

  const hasCorners = scale >= SMALLEST_CELL_WITH_CORNERS * ratio
  const side = scale * labelSpan
  const size = side * (side >= SMALLEST_CELL_WITH_CORNERS * ratio ? 0.36 : 0.48)
  Object.assign(pen, { font: `700 ${size}px ${fontFamily}`, textAlign: 'center', textBaseline: 'alphabetic' })
  // The halo keeps a number readable where a trail or a pattern runs under it.
  Object.assign(pen, { fillStyle: INK, lineWidth: size * 0.28 })
  for (const { middle, halo = HALO, left, top } of labels) {
    pen.strokeStyle = halo
    const lines = linesOf(middle)
    lines.forEach((line, row) => {
      const drop = size * (0.36 + row - (lines.length - 1) / 2)
      const place = [left + scale / 2, top + scale * 0.52 + drop, side * 0.9] as const
      pen.strokeText(line, ...place)
      pen.fillText(line, ...place)
    })
  }
  if (!hasCorners) return

  pen.font = `500 ${scale * 0.25}px ${fontFamily}`
  for (const { topLeft = '', topRight = '', left, top } of labels) {
    Object.assign(pen, { textAlign: 'left' }).fillText(topLeft, left + scale * 0.07, top + scale * 0.27, scale * 0.36)
    Object.assign(pen, { textAlign: 'right' }).fillText(topRight, left + scale * 0.95, top + scale * 0.27, scale * 0.48)
  }
}
