import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { clamp, toCanvas } from './camera.ts'
import { Figure, fanOut } from './figure.ts'
import type { Look } from './look.ts'
import { overlaps } from './maze-layer.ts'
import type { BoardExplorer, Rect } from './scene.ts'
import type { Stage } from './stage.ts'
import { explorerStamp, labelStamp } from './stamps.ts'
import { cssColor } from './theme.ts'

/** In CSS pixels: however small the cells, an explorer can be found. */
const SMALLEST_FIGURE = 14
/** More names than this would hide the maze. */
const MOST_LABELS = 16
const FADED = 0.45

interface Placed extends Position {
  readonly figure: Figure
}

export function figureSize({ scale, ratio }: Look): number {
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
      crowds.set(cell, [...(crowds.get(cell) ?? []), figure])
    }
    for (const crowd of crowds.values()) {
      const hasMine = crowd.some(({ explorer }) => explorer.mine)
      for (const [at, figure] of crowd.entries()) figure.slot = fanOut(at, crowd.length, hasMine)
    }
  }

  /** Returns whether any explorer has further to go. */
  advance(elapsed: number): boolean {
    return [...this.figures.values()].filter((figure) => figure.advance(elapsed)).length > 0
  }

  draw(stage: Stage, look: Look): void {
    const size = figureSize(look)
    const placed: Placed[] = []
    for (const figure of this.figures.values()) {
      const { explorer, nudge, rotation, scale } = figure
      const point = toCanvas(look, figure.point)
      const at = { figure, x: point.x + nudge.x * size, y: point.y + nudge.y * size }
      if (at.x < -size || at.y < -size || at.x > look.width + size || at.y > look.height + size) continue
      const stamp = explorerStamp(size, cssColor(look.theme, explorer.color), explorer.mine ?? false)
      stage.stamp(stamp, at, { rotation, scale, alpha: explorer.faded ? FADED : 1 })
      placed.push(at)
    }
    drawLabels(stage, look, placed.reverse())
  }
}

/** Each name takes the first free spot by its explorer, or none. No other name covers the player's next step. */
function drawLabels(stage: Stage, look: Look, placed: Placed[]): void {
  const size = figureSize(look)
  const taken: Rect[] = []
  for (const { figure, x, y } of placed) {
    if (taken.length >= MOST_LABELS) return
    const { name, color, mine, faded } = figure.explorer
    const knowsWhereTheyAre = mine && figure.hasWalked && size <= 2 * look.scale
    if (name && !knowsWhereTheyAre) {
      const label = labelStamp(look, name, cssColor(look.theme, color))
      const { width, height } = label
      const rise = size * figure.scale * (mine ? 0.62 : 0.52) + height / 2 + look.ratio
      const spot = [
        { x, y: y - rise },
        { x, y: y + rise },
        { x, y: y - rise - height - 0.65 * size },
      ]
        .map(({ x, y }) => ({ x: clamp(x, width / 2, look.width - width / 2), y }))
        .filter(({ y }) => y >= height / 2 && y <= look.height - height / 2)
        .find((spot) => !taken.some((rect) => overlaps(rect, around(spot, width, height))))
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
