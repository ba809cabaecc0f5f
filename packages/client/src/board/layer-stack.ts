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
import { isFog, TerrainLayer } from './terrain-layer.ts'
import { terrainPalette } from './terrain-look.ts'
import type { Theme } from './theme.ts'

/** Indexed by the bytes of `Maze.cells`. */
const MAZE_PALETTE: readonly Paint[] = ['hedge', 'path', 'visited']
/** How much of a cell's terrain shows through an overlay. */
const TERRAIN_OVER_OVERLAYS = 0.36

function terrainOf({ maze, terrain }: Scene): Uint8Array | null {
  return terrain && maze ? maze.layers.bytesOf('cost') : null
}

/** The layers of the board, bottom to top, for mazes of one size. */
export class LayerStack {
  readonly colors: CellColors
  readonly annotations: AnnotationLayer
  readonly explorers = new ExplorerLayer()
  private readonly cells: MazeLayer
  private readonly patterns: TerrainLayer
  private readonly cursors = new CursorLayer()
  private terrain: Uint8Array | null = null

  constructor(
    private readonly stage: Stage,
    { width, height }: Maze,
  ) {
    this.colors = new CellColors({ width, height })
    this.cells = new MazeLayer(stage, this.colors)
    this.patterns = new TerrainLayer(stage)
    this.annotations = new AnnotationLayer(stage)
  }

  /** Whether terrain has appeared or gone since `findChanges`. A maze gets its layer with the first cell painted. */
  hasOtherTerrain(scene: Scene): boolean {
    return terrainOf(scene) !== this.terrain
  }

  /** Looks for cells that have changed. An overlay left over from a maze of another size is not shown. */
  findChanges(maze: Maze, scene: Scene, theme: Theme): void {
    this.terrain = terrainOf(scene)
    const terrain = (opacity: number): Overlay[] =>
      this.terrain ? [{ values: this.terrain, palette: terrainPalette(theme, opacity) }] : []
    const overlays = scene.overlays.filter((overlay) => !isFog(overlay))
    const layers = [
      { values: maze.cells, palette: MAZE_PALETTE },
      ...terrain(1),
      ...overlays,
      ...(overlays.length > 0 ? terrain(TERRAIN_OVER_OVERLAYS) : []),
      ...scene.overlays.filter(isFog),
    ]
      .filter(({ values }) => values.length === maze.cells.length)
      .map(({ values, palette }) => ({ values, colors: pixelsOf(palette, theme) }))
    if (this.colors.setLayers(layers)) this.annotations.stale = true
  }

  /** Returns whether it needs another frame. */
  draw(frame: Frame, scene: Scene, maze: Maze): boolean {
    const { stage } = this
    const painting = this.cells.draw(frame)
    if (this.terrain) this.patterns.draw(frame, maze, scene.overlays)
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
    this.patterns.destroy()
    this.annotations.destroy()
  }
}
