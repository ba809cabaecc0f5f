import type { Maze } from '@mazemates/model/maze'
import { Position } from '@mazemates/model/position'
import { FLOOR_COST } from '@mazemates/model/terrain'
import { clamp, middleOf, toCanvas } from './camera.ts'
import { mix } from './colors.ts'
import { dotStamp, faceStamp, headingStamp } from './explorer-stamps.ts'
import { Figure, fanOut, VANISHED } from './figure.ts'
import type { Frame } from './frame-loop.ts'
import { drawNames, type Placed } from './name-tags.ts'
import type { BoardExplorer } from './scene.ts'
import type { Stage } from './stage.ts'
import { explorerStamp, goalStamp } from './stamps.ts'
import { cssColor } from './theme.ts'

/** In CSS pixels. An explorer stays this large on smaller cells, so that it can be found. */
const SMALLEST_FIGURE = 14
const SMALLEST_FACE = 20
/** Hedges are thinner than their cells, so a face in a corridor has room to be this many cells wide. */
const WIDEST_FACE = 1.56
/** A face needs no more than this share of the board's short side. */
const LARGEST_FACE = 0.085
/** With more explorers than this, the others' faces are smaller and lose their names and tails, to show the maze. */
const MOST_IN_FULL = 8
const FADED = 0.55

export function figureSize({ scale, ratio }: Frame): number {
  return Math.round(Math.max(scale, SMALLEST_FIGURE * ratio))
}

function faceSize({ scale, ratio, width, height, world, editing }: Frame): number {
  const widest = world && !editing ? WIDEST_FACE * scale : scale
  return Math.max(SMALLEST_FACE * ratio, clamp(LARGEST_FACE * Math.min(width, height), 0.8 * scale, widest))
}

export class ExplorerLayer {
  /** In drawing order, so the player's own is last. */
  figures = new Map<BoardExplorer['id'], Figure>()

  constructor(private readonly onWade: (point: Position, cost: number) => void) {}

  private get isCrowded(): boolean {
    return this.figures.size > MOST_IN_FULL
  }

  update(explorers: readonly BoardExplorer[], maze: Maze): void {
    const before = this.figures
    const crowds = new Map<number, Figure[]>()
    this.figures = new Map()
    for (const explorer of [...explorers].sort((a, b) => heightOf(a) - heightOf(b))) {
      const figure = before.get(explorer.id) ?? new Figure(explorer)
      const { position } = explorer
      const cell = maze.indexOf(position)
      const wades = Position.isAdjacent(figure.explorer.position, position) && maze.costOf(cell) > FLOOR_COST
      if (wades && (explorer.mine || explorers.length <= MOST_IN_FULL))
        this.onWade(middleOf(position), maze.costOf(cell))
      figure.update(explorer, maze)
      this.figures.set(explorer.id, figure)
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

  /** Returns whether any tail is still fading. */
  drawTails(stage: Stage, frame: Frame): boolean {
    let fading = false
    for (const { explorer, tail, point } of this.figures.values()) {
      if (!frame.world || !explorer.tail || (this.isCrowded && heightOf(explorer) === 0)) continue
      fading = tail.follow(point, frame.elapsed) || fading
      const color = mix(cssColor(frame.theme, explorer.color), frame.world.floor, 0.5)
      const stamp = dotStamp(Math.round(frame.scale * 0.46), color)
      for (const print of tail.prints) stage.stamp(stamp, toCanvas(frame, print), { scale: Math.sqrt(print.life) })
    }
    return fading
  }

  draw(stage: Stage, frame: Frame): void {
    const placed: Placed[] = []
    for (const figure of this.figures.values()) {
      const { explorer, nudge, scale } = figure
      if (scale === 0) continue
      const size = this.sizeOf(explorer, frame)
      const point = toCanvas(frame, figure.point)
      const unit = hasFace(explorer) ? faceSize(frame) : size
      const rest = { x: point.x + nudge.x * unit, y: point.y + nudge.y * unit }
      const at = { x: rest.x, y: rest.y - figure.hop * size }
      if (at.x < -size || at.y < -size || at.x > frame.width + size || at.y > frame.height + size) continue
      drawFigure(stage, frame, figure, at, size)
      const isNamed = explorer.mine || figure.slot.others || !(explorer.finished || figure.isSmall || this.isCrowded)
      placed.push({ figure, size, ...rest, isNamed: Boolean(isNamed) })
    }
    drawNames(stage, frame, placed.reverse())
  }

  private sizeOf(explorer: BoardExplorer, frame: Frame): number {
    if (!hasFace(explorer)) return figureSize(frame)
    const share = explorer.role === 'minotaur' ? 1.3 : this.isCrowded && !explorer.mine ? 0.8 : 1
    return Math.round(faceSize(frame) * share)
  }
}

/** The player's own explorer is drawn above a minotaur, and a minotaur above the rest. */
function heightOf({ mine, role }: BoardExplorer): number {
  return mine ? 2 : Number(role === 'minotaur')
}

function hasFace({ animal, role }: BoardExplorer): boolean {
  return Boolean(animal ?? role)
}

function drawFigure(stage: Stage, frame: Frame, figure: Figure, at: Position, size: number): void {
  const { explorer, rotation, scale } = figure
  const color = cssColor(frame.theme, explorer.color)
  const alpha = explorer.faded ? FADED : 1
  if (!hasFace(explorer)) {
    stage.stamp(explorerStamp(size, color, explorer.mine ?? false), at, { rotation, scale, alpha })
    return
  }
  // A face that has settled in a crowd gets a stamp of its new size, since a shrunken one would blur.
  const drawnAt = scale === figure.slot.scale ? scale : 1
  const face = faceStamp(Math.round(size * drawnAt), explorer, color)
  stage.stamp(face, at, { rotation: figure.tilt, scale: scale / drawnAt, alpha })
  // In Build, Left, Forward and Right depend on the heading, so everyone's shows.
  if (explorer.mine || frame.editing) stage.stamp(headingStamp(size, color), at, { rotation, scale, alpha })
  if (!explorer.carries) return
  const corner = { x: at.x + 0.5 * size * scale, y: at.y - 0.42 * size * scale }
  stage.stamp(goalStamp(Math.round(size * 0.7), frame.theme), corner, { scale })
}
