import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { AnnotationLayer } from './annotation-layer.ts'
import { BurstLayer } from './burst-layer.ts'
import { middleOf, toCanvas } from './camera.ts'
import { CellColors } from './cell-colors.ts'
import { kindsOf, outerHedgeOf } from './cell-kinds.ts'
import { pixelsOf } from './colors.ts'
import { CursorLayer } from './cursor-layer.ts'
import { DarknessLayer } from './darkness-layer.ts'
import { ExplorerLayer, figureSize } from './explorer-layer.ts'
import { FogLayer } from './fog-layer.ts'
import type { Frame } from './frame-loop.ts'
import { MazeLayer } from './maze-layer.ts'
import { Outside } from './outside.ts'
import { isFog, type Overlay, type Paint, type Scene } from './scene.ts'
import { SceneryLayer } from './scenery-layer.ts'
import type { Stage } from './stage.ts'
import { glowStamp, goalStamp, startStamp } from './stamps.ts'
import { TerrainLayer } from './terrain-layer.ts'
import { terrainKind, terrainPalette } from './terrain-look.ts'
import type { Theme } from './theme.ts'
import { ThingLayer } from './thing-layer.ts'

/** Indexed by the bytes of `Maze.cells`. */
const MAZE_PALETTE: readonly Paint[] = ['hedge', 'path', 'visited']
const OUTSIDE_PALETTE: readonly Paint[] = [null, 'outside']
/** How much of a cell's terrain shows through an overlay. */
const TERRAIN_OVER_OVERLAYS = 0.36

function terrainOf({ maze, terrain }: Scene): Uint8Array | null {
  return terrain && maze ? maze.layers.bytesOf('cost') : null
}

/** The layers of the board, bottom to top, for mazes of one size. */
export class LayerStack {
  readonly colors: CellColors
  readonly annotations: AnnotationLayer
  readonly bursts = new BurstLayer()
  readonly explorers = new ExplorerLayer((point, cost) => {
    if (terrainKind(cost) !== 'sand') this.bursts.add(point, terrainKind(cost) === 'mud' ? 'mud' : 'splash')
  })
  private readonly scenery: SceneryLayer
  private readonly fog: FogLayer
  private readonly darkness: DarknessLayer
  /** Drawn above the dark, without the walls that join it, so that it frames the maze and gives nothing away. */
  private readonly outerHedge: SceneryLayer
  private readonly things = new ThingLayer()
  private readonly cells: MazeLayer
  private readonly patterns: TerrainLayer
  private readonly cursors = new CursorLayer()
  private terrain: Uint8Array | null = null
  private outside: Outside | null = null

  constructor(
    private readonly stage: Stage,
    { width, height }: Maze,
  ) {
    this.colors = new CellColors({ width, height })
    this.cells = new MazeLayer(stage, this.colors)
    this.patterns = new TerrainLayer(stage)
    this.scenery = new SceneryLayer(stage, { width, height }, 'all')
    this.fog = new FogLayer(stage)
    this.darkness = new DarknessLayer(stage)
    this.outerHedge = new SceneryLayer(stage, { width, height }, 'outer-hedge')
    this.annotations = new AnnotationLayer(stage)
  }

  /** Whether terrain has appeared or gone since `findChanges`. A maze gets its layer with the first cell painted. */
  hasOtherTerrain(scene: Scene): boolean {
    return terrainOf(scene) !== this.terrain
  }

  /** Looks for cells that have changed. An overlay left over from a maze of another size is not shown. */
  findChanges(maze: Maze, scene: Scene, theme: Theme): void {
    this.terrain = terrainOf(scene)
    // In fog, a cell that is not known yet is closed, and would pass for outside.
    this.outside = scene.overlays.some(isFog) ? null : Outside.of(maze)
    const terrain = (opacity: number): Overlay[] =>
      this.terrain ? [{ values: this.terrain, palette: terrainPalette(theme, opacity) }] : []
    const overlays = scene.overlays.filter((overlay) => !isFog(overlay))
    const layers = [
      { values: maze.cells, palette: MAZE_PALETTE },
      ...terrain(1),
      ...overlays,
      ...(overlays.length > 0 ? terrain(TERRAIN_OVER_OVERLAYS) : []),
      ...(this.outside ? [{ values: this.outside.values, palette: OUTSIDE_PALETTE }] : []),
      ...scene.overlays.filter(isFog),
    ]
      .filter(({ values }) => values.length === maze.cells.length)
      .map(({ values, palette }) => ({ values, colors: pixelsOf(palette, theme) }))
    if (this.colors.setLayers(layers)) this.annotations.stale = true
  }

  /** Looks for changes in only these cells. */
  touch(cells: Iterable<number>): void {
    const changed = this.outside ? [...cells] : cells
    this.colors.touch(changed)
    if (this.outside) this.colors.touch(this.outside.update(changed))
  }

  /** Returns whether it needs another frame. */
  draw(frame: Frame, scene: Scene, maze: Maze): boolean {
    const { stage } = this
    const fog = scene.overlays.find((overlay) => isFog(overlay) && overlay.values.length === maze.cells.length)
    const unfinished = [
      this.drawMaze(frame, scene, maze, fog),
      this.annotations.draw(frame, scene, maze),
      this.explorers.drawTails(stage, frame),
      this.drawDark(frame, scene, maze, fog),
      this.things.draw(stage, frame, scene.things),
    ]
    drawEnds(stage, frame, scene)
    this.explorers.draw(stage, frame)
    unfinished.push(this.bursts.draw(stage, frame), this.cursors.draw(stage, frame, scene.cursors))
    return unfinished.includes(true)
  }

  destroy(): void {
    for (const layer of [this.cells, this.patterns, this.annotations, this.fog, this.darkness]) layer.destroy()
    this.scenery.clear()
    this.outerHedge.clear()
  }

  private drawMaze(frame: Frame, scene: Scene, maze: Maze, fog: Overlay | undefined): boolean {
    if (frame.world) {
      if (frame.edge === 'band') this.cells.drawBand(frame)
      const kindAt = kindsOf(maze, frame.edge, scene.terrain, fog, this.outside?.values)
      this.scenery.draw(frame, frame.world, kindAt, this.outside !== null)
      return false
    }
    const painting = this.cells.draw(frame)
    if (this.terrain) this.patterns.draw(frame, maze, scene.overlays)
    return painting
  }

  private drawDark(frame: Frame, scene: Scene, maze: Maze, fog: Overlay | undefined): boolean {
    const { world } = frame
    const pointOf = (id: string | number | null): Position | undefined =>
      id === null ? undefined : this.explorers.figures.get(id)?.point
    if (world && fog) this.fog.draw(frame, maze, fog, pointOf(scene.follow))
    const fading = this.darkness.draw(frame, maze, scene.darkness, pointOf)
    if (world && (fog || this.darkness.isShown)) this.outerHedge.draw(frame, world, outerHedgeOf(maze, frame.edge))
    return fading
  }
}

function drawEnds(stage: Stage, frame: Frame, { start, goal }: Scene): void {
  const size = figureSize(frame)
  if (start) stage.stamp(startStamp(size, frame.theme), toCanvas(frame, middleOf(start)))
  if (!goal) return
  const at = toCanvas(frame, middleOf(goal))
  const isGrand = frame.world !== null && !frame.editing
  const starSize = isGrand || size > frame.scale ? Math.round(size * 1.4) : size
  if (isGrand) stage.stamp(glowStamp(starSize), at)
  stage.stamp(goalStamp(starSize, frame.theme), at)
}
