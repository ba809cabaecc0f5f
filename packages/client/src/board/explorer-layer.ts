import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { clamp, toCanvas } from './camera.ts'
import { Figure, fanOut, VANISHED } from './figure.ts'
import type { Frame } from './frame-loop.ts'
import { overlaps } from './maze-layer.ts'
import type { BoardExplorer, Rect } from './scene.ts'
import type { Stage } from './stage.ts'
import { explorerStamp, initialsStamp, labelStamp, rivalStamp } from './stamps.ts'
import { cssColor } from './theme.ts'

/** In CSS pixels. An explorer stays this large on smaller cells, so that it can be found. */
const SMALLEST_FIGURE = 14
/** In CSS pixels. An explorer with initials stays this large, so that they can be read. */
const SMALLEST_INITIALED = 16
/** With more explorers than this, other players' names are left out: they would hide the maze. */
const MOST_NAMED = 8
const FADED = 0.55

interface Placed extends Position {
  readonly figure: Figure
  readonly size: number
}

export function figureSize({ scale, ratio }: Frame): number {
  return Math.round(Math.max(scale, SMALLEST_FIGURE * ratio))
}

export class ExplorerLayer {
  /** In drawing order, so the player's own is last. */
  figures = new Map<BoardExplorer['id'], Figure>()

  update(explorers: readonly BoardExplorer[], maze: Maze): void {
    const before = this.figures
    const crowds = new Map<number, Figure[]>()
    this.figures = new Map()
    for (const explorer of explorers.toSorted((a, b) => Number(a.mine ?? false) - Number(b.mine ?? false))) {
      const figure = before.get(explorer.id) ?? new Figure(explorer)
      figure.update(explorer, maze)
      this.figures.set(explorer.id, figure)
      const cell = maze.indexOf(explorer.position)
      if (explorer.finished) figure.slot = VANISHED
      else crowds.set(cell, [...(crowds.get(cell) ?? []), figure])
    }
    for (const crowd of crowds.values()) {
      for (const [at, figure] of crowd.entries()) figure.slot = fanOut(at, crowd.length)
    }
  }

  /** Returns whether any explorer has further to go. */
  advance(elapsed: number): boolean {
    return [...this.figures.values()].filter((figure) => figure.advance(elapsed)).length > 0
  }

  draw(stage: Stage, frame: Frame): void {
    const placed: Placed[] = []
    for (const figure of this.figures.values()) {
      const { explorer, nudge, rotation, scale } = figure
      if (scale === 0) continue
      const { mine = false, faded, finished } = explorer
      const initials = mine ? undefined : explorer.initials
      const size = Math.max(figureSize(frame), initials ? Math.round(SMALLEST_INITIALED * frame.ratio) : 0)
      const point = toCanvas(frame, figure.point)
      const at = { figure, size, x: point.x + nudge.x * size, y: point.y + nudge.y * size }
      if (at.x < -size || at.y < -size || at.x > frame.width + size || at.y > frame.height + size) continue
      const color = cssColor(frame.theme, explorer.color)
      const alpha = faded ? FADED : 1
      stage.stamp(initials ? rivalStamp(size, color) : explorerStamp(size, color, mine), at, { rotation, scale, alpha })
      if (figure.isDot) continue
      if (initials) stage.stamp(initialsStamp(frame, size, initials, color), at, { scale })
      if (mine || figure.slot.others || (!finished && this.figures.size <= MOST_NAMED)) placed.push(at)
    }
    drawLabels(stage, frame, placed.reverse())
  }
}

/** Puts each label in the first free spot by its explorer, if there is one. The cells round the player stay clear. */
function drawLabels(stage: Stage, frame: Frame, placed: Placed[]): void {
  const taken: Rect[] = []
  const discs = placed.map((at) => around(at, 0.6 * at.size, 0.6 * at.size))
  for (const { figure, size, x, y } of placed) {
    const { name, color, mine, faded } = figure.explorer
    // After the first step, your own name shows only on tiny cells, to help you find yourself.
    // A rival's name shows only on full-size cells: on smaller ones it would cover junctions.
    const isWanted = !figure.hasWalked || (mine ? size > 2 * frame.scale : size <= frame.scale)
    const { others } = figure.slot
    const words = [isWanted && (mine || !others) && name, others && `+${others}`].filter(Boolean).join(' ')
    if (words) {
      const label = labelStamp(frame, words, cssColor(frame.theme, color))
      const { width, height } = label
      const rise = size * figure.scale * (others ? 0.8 : mine ? 0.62 : 0.52) + height / 2 + frame.ratio
      // Races start at the top left, where a name below would cover the first step. So try left of the maze first.
      const outside = x - size * 0.75 - width / 2
      const spot = [
        { x, y: y - rise },
        ...(outside >= width / 2 && outside < frame.left ? [{ x: outside, y }] : []),
        { x, y: y + rise },
        { x, y: y - rise - height - 0.65 * size },
      ]
        .map(({ x, y }) => ({ x: clamp(x, width / 2, frame.width - width / 2), y }))
        .filter(({ y }) => y >= height / 2 && y <= frame.height - height / 2)
        .find(
          (spot) => !(mine ? taken : [...taken, ...discs]).some((rect) => overlaps(rect, around(spot, width, height))),
        )
      if (spot) {
        taken.push(around(spot, width, height))
        stage.stamp(label, spot, { alpha: faded ? FADED : 1 })
      }
    }
    if (mine) taken.push(around({ x, y }, 2.8 * size, 2.8 * size))
  }
}

function around({ x, y }: Position, width: number, height: number): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height }
}
