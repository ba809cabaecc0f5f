import type { Position } from '@mazemates/model/position'
import type { Rectangle } from '@mazemates/model/rectangle'
import { clamp } from './camera.ts'
import type { Figure } from './figure.ts'
import type { Frame } from './frame-loop.ts'
import { overlaps } from './maze-layer.ts'
import type { Stage } from './stage.ts'
import { labelStamp } from './stamps.ts'
import { cssColor } from './theme.ts'

/** In CSS pixels. On smaller cells a rival's name would cover junctions, so it goes with their first step. */
const SMALLEST_NAMED_CELL = 22
const LETTERS = { least: 11, most: 24 }
const FADED = 0.55

/** A figure on the canvas. */
export interface Placed extends Position {
  readonly figure: Figure
  readonly size: number
  readonly isNamed: boolean
}

/** Puts each name in the first spot by its explorer that covers no face, if there is one. The top explorer is first. */
export function drawNames(stage: Stage, frame: Frame, placed: Placed[]): void {
  const taken = placed.map((at) => around(at, at.size * at.figure.scale * 0.9, at.size * at.figure.scale * 0.9))
  for (const at of placed.filter(({ isNamed }) => isNamed)) {
    const { color, mine, faded } = at.figure.explorer
    const words = wordsFor(frame, at)
    if (words) {
      const letters = clamp(
        Math.min(at.size, 1.5 * frame.scale) * 0.28,
        LETTERS.least * frame.ratio,
        LETTERS.most * frame.ratio,
      )
      const label = labelStamp(frame, words, cssColor(frame.theme, color), Math.round(letters))
      const spot = spotsBy(frame, at, label.width, label.height).find(
        (spot) => !taken.some((rect) => overlaps(rect, around(spot, label.width, label.height))),
      )
      if (spot) {
        taken.push(around(spot, label.width, label.height))
        stage.stamp(label, spot, { alpha: faded ? FADED : 1 })
      }
    }
    // The cells round the player stay clear.
    if (mine) taken.push(around(at, 2.8 * frame.scale, 2.8 * frame.scale))
  }
}

function wordsFor({ scale, ratio }: Frame, { figure, size }: Placed): string {
  const { name, mine } = figure.explorer
  const { others } = figure.slot
  // After the first step, your own name shows only on tiny cells, to help you find yourself.
  const isWanted = !figure.hasWalked || (mine ? size > 3 * scale : scale >= SMALLEST_NAMED_CELL * ratio)
  return [isWanted && (mine || !others) && name, others && `+${others}`].filter(Boolean).join(' ')
}

function spotsBy(frame: Frame, { figure, size, x, y }: Placed, width: number, height: number): Position[] {
  const { mine, role, carries } = figure.explorer
  const radius = size * figure.scale * (figure.slot.others ? 1.3 : mine || role || carries ? 0.7 : 0.54) + frame.ratio
  const above = { x, y: y - radius - height / 2 }
  const left = { x: x - radius - width / 2, y }
  const right = { x: x + radius + width / 2, y }
  const below = { x, y: y + radius + height / 2 }
  // Races start at the top left, where a name below would cover the first step. So try left of the maze first.
  return [above, ...(left.x < frame.left ? [left] : []), below, right, left]
    .map(({ x, y }) => ({ x: clamp(x, width / 2, frame.width - width / 2), y }))
    .filter(({ y }) => y >= height / 2 && y <= frame.height - height / 2)
}

function around({ x, y }: Position, width: number, height: number): Rectangle {
  return { x: x - width / 2, y: y - height / 2, width, height }
}
