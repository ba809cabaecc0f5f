import type { Maze } from '@mazemates/model/maze'
import { middleOf, toCanvas } from './camera.ts'
import { CellColors } from './cell-colors.ts'
import { pixelsOf } from './colors.ts'
import { CursorLayer } from './cursor-layer.ts'
import { ExplorerLayer, figureSize } from './explorer-layer.ts'
import { InkLayer } from './ink-layer.ts'
import type { Look } from './look.ts'
import { MazeLayer } from './maze-layer.ts'
import type { Overlay, Paint, Scene } from './scene.ts'
import type { Stage } from './stage.ts'
import { goalStamp, startStamp } from './stamps.ts'
import type { Theme } from './theme.ts'

/** By the bytes of `Maze.cells`. */
const MAZE_PALETTE: readonly Paint[] = ['hedge', 'path', 'visited']

/** The layers of the board, bottom to top, for mazes of one size. */
export class Picture {
  readonly colors: CellColors
  readonly ink: InkLayer
  readonly explorers = new ExplorerLayer()
  private readonly cells: MazeLayer
  private readonly cursors = new CursorLayer()

  constructor(
    private readonly stage: Stage,
    { width, height }: Maze,
  ) {
    this.colors = new CellColors({ width, height })
    this.cells = new MazeLayer(stage, this.colors)
    this.ink = new InkLayer(stage)
  }

  /** Looks for cells that have changed. An overlay left over from a maze of another size is not shown. */
  compare(maze: Maze, overlays: readonly Overlay[], theme: Theme): void {
    const layers = [{ values: maze.cells, palette: MAZE_PALETTE }, ...overlays]
      .filter(({ values }) => values.length === maze.cells.length)
      .map(({ values, palette }) => ({ values, colors: pixelsOf(palette, theme) }))
    if (this.colors.setLayers(layers)) this.ink.stale = true
  }

  /** Returns whether it needs another frame. */
  draw(look: Look, scene: Scene, maze: Maze): boolean {
    const { stage } = this
    const painting = this.cells.draw(look)
    const flashing = this.ink.draw(look, scene, maze)
    const size = figureSize(look)
    if (scene.start) stage.stamp(startStamp(size, look.theme), toCanvas(look, middleOf(scene.start)))
    if (scene.goal) {
      const starSize = size > look.scale ? Math.round(size * 1.4) : size
      stage.stamp(goalStamp(starSize, look.theme), toCanvas(look, middleOf(scene.goal)))
    }
    this.explorers.draw(stage, look)
    const pointing = this.cursors.draw(stage, look, scene.cursors)
    return painting || flashing || pointing
  }

  destroy(): void {
    this.cells.destroy()
    this.ink.destroy()
  }
}
