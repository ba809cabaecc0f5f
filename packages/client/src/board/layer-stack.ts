import type { Maze } from '@mazemates/model/maze'
import { AnnotationLayer } from './annotation-layer.ts'
import { middleOf, toCanvas } from './camera.ts'
import { CellColors } from './cell-colors.ts'
import { pixelsOf } from './colors.ts'
import { CursorLayer } from './cursor-layer.ts'
import { ExplorerLayer, figureSize } from './explorer-layer.ts'
import type { Frame } from './frame-loop.ts'
import { MazeLayer } from './maze-layer.ts'
import type { Overlay, Paint, Scene } from './scene.ts'
import type { Stage } from './stage.ts'
import { goalStamp, startStamp } from './stamps.ts'
import type { Theme } from './theme.ts'

/** Indexed by the bytes of `Maze.cells`. */
const MAZE_PALETTE: readonly Paint[] = ['hedge', 'path', 'visited']

/** The layers of the board, bottom to top, for mazes of one size. */
export class LayerStack {
  readonly colors: CellColors
  readonly annotations: AnnotationLayer
  readonly explorers = new ExplorerLayer()
  private readonly cells: MazeLayer
  private readonly cursors = new CursorLayer()

  constructor(
    private readonly stage: Stage,
    { width, height }: Maze,
  ) {
    this.colors = new CellColors({ width, height })
    this.cells = new MazeLayer(stage, this.colors)
    this.annotations = new AnnotationLayer(stage)
  }

  /** Looks for cells that have changed. An overlay left over from a maze of another size is not shown. */
  findChanges(maze: Maze, overlays: readonly Overlay[], theme: Theme): void {
    const layers = [{ values: maze.cells, palette: MAZE_PALETTE }, ...overlays]
      .filter(({ values }) => values.length === maze.cells.length)
      .map(({ values, palette }) => ({ values, colors: pixelsOf(palette, theme) }))
    if (this.colors.setLayers(layers)) this.annotations.stale = true
  }

  /** Returns whether it needs another frame. */
  draw(frame: Frame, scene: Scene, maze: Maze): boolean {
    const { stage } = this
    const painting = this.cells.draw(frame)
    const flashing = this.annotations.draw(frame, scene, maze)
    const size = figureSize(frame)
    if (scene.start) stage.stamp(startStamp(size, frame.theme), toCanvas(frame, middleOf(scene.start)))
    if (scene.goal) {
      const starSize = size > frame.scale ? Math.round(size * 1.4) : size
      stage.stamp(goalStamp(starSize, frame.theme), toCanvas(frame, middleOf(scene.goal)))
    }
    this.explorers.draw(stage, frame)
    const pointing = this.cursors.draw(stage, frame, scene.cursors)
    return painting || flashing || pointing
  }

  destroy(): void {
    this.cells.destroy()
    this.annotations.destroy()
  }
}
