import type { Direction } from '@mazemates/model/direction'
import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Rectangle } from '@mazemates/model/rectangle'
import { Camera, middleOf } from './camera.ts'
import { Display } from './display.ts'
import { edgeOf } from './edge.ts'
import { fontEvents } from './fonts.ts'
import { type Frame, FrameLoop } from './frame-loop.ts'
import { Gestures } from './gestures.ts'
import { listenForInput, pointerTarget } from './input.ts'
import { LayerStack } from './layer-stack.ts'
import { Minimap } from './minimap.ts'
import { pictureEvents } from './pictures.ts'
import { type BoardRenderer, createCanvasRenderer, createRenderer, watchContext } from './renderer.ts'
import {
  type BoardColor,
  type BoardExplorer,
  type BurstKind,
  EMPTY_SCENE,
  isFog,
  type Placement,
  type Scene,
} from './scene.ts'
import { Stage } from './stage.ts'
import { WORLDS } from './worlds.ts'

/** A followed explorer can move within this middle share of the board before the camera pans. */
const FOLLOW_ZONE = 0.2
const ZOOM_STEP = 1.5
/** In CSS pixels. Smaller cells are drawn plain. */
const SMALLEST_HEDGED_CELL = 7
/** Changing only these parts of a scene needs no new frame. */
const INVISIBLE_PARTS = ['input', 'onHover', 'onView']

export async function createBoard(host: HTMLElement): Promise<Board> {
  return new Board(host, await createRenderer())
}

/** Draws a scene. All changes between two frames are drawn together, and nothing is drawn while nothing changes. */
export class Board {
  private scene = EMPTY_SCENE
  private layers: LayerStack | null = null
  private readonly camera = new Camera()
  private readonly lifetime = new AbortController()
  /** Pointer events are heard on this wrapper, because the canvas is replaced if WebGL is lost. */
  private readonly wrapper = Object.assign(document.createElement('div'), { className: 'board-face' })
  private stage: Stage
  private readonly loop: FrameLoop
  private readonly display: Display
  private readonly gestures: Gestures
  private readonly minimap = new Minimap((point) => this.moveByUser(() => this.camera.centerOn(point)))
  private mustFindChanges = false
  private lastView = ''
  private movedByUser = false
  /** The followed point when the camera last moved to it. The user can pan away until that point changes. */
  private followedAt = ''

  constructor(
    readonly host: HTMLElement,
    renderer: BoardRenderer,
  ) {
    const { signal } = this.lifetime
    const target = pointerTarget(this.camera, () => this.scene, this.moveByUser.bind(this))
    this.stage = this.mount(renderer)
    this.loop = new FrameLoop(host, (elapsed) => this.drawFrame(elapsed), signal)
    this.gestures = new Gestures(target)
    this.display = new Display(host, () => this.displayChanged(), signal)
    host.append(this.wrapper, this.minimap.element)
    listenForInput(this.wrapper, this.gestures, target, signal)
    fontEvents.addEventListener('load', () => this.redrawText(), { signal })
    pictureEvents.addEventListener('load', () => this.redrawStamps(), { signal })
    this.display.measure()
  }

  /** Replaces the given parts of the scene. */
  update(changes: Partial<Scene>): void {
    if (this.lifetime.signal.aborted) return
    const before = this.scene
    this.scene = { ...before, ...changes }
    const { maze, explorers, follow, input } = this.scene
    const has = (...parts: (keyof Scene)[]): boolean => parts.some((part) => part in changes)
    if (maze?.width !== before.maze?.width || maze?.height !== before.maze?.height) {
      this.gestures.drop()
      if (maze) this.camera.setMaze(maze)
      this.rebuildLayers()
    } else if (maze && has('explorers')) {
      this.layers?.explorers.update(explorers, maze)
    }
    this.camera.setFollowing(follow !== null)
    this.camera.hasAxes = this.scene.axes
    if (maze) this.camera.surround = edgeOf(this.scene, maze)
    if (before.follow === null) this.followedAt = ''
    this.wrapper.dataset.mode = input.mode
    this.gestures.inputChanged()
    if (has('maze', 'overlays')) this.mustFindChanges = true
    if (this.layers && has('overlays', 'trails', 'marks', 'labelOf', 'grid', 'axes', 'spotlight', 'world'))
      this.layers.annotations.stale = true
    if (Object.keys(changes).some((part) => !INVISIBLE_PARTS.includes(part))) this.loop.request()
  }

  /** Redraws cells of the maze or the overlays that were changed in place. Without `cells`, it checks every cell. */
  repaint(cells?: Iterable<number>): void {
    if (!cells) this.mustFindChanges = true
    else if (this.layers) {
      this.layers.touch(cells)
      this.layers.annotations.stale = true
    }
    this.loop.request()
  }

  /** Outlines some cells for a moment. */
  flash(cells: Position | Rectangle, color: BoardColor = 'danger'): void {
    this.layers?.annotations.flash({ ...cells, shape: 'box', color })
    this.loop.request()
  }

  /** A short effect on a cell, with text such as "+5" that floats up from it. */
  burst(cell: Position, kind: BurstKind, text?: string): void {
    this.layers?.bursts.add(middleOf(cell), kind, text)
    this.loop.request()
  }

  /** Nudges an explorer against a wall: the one ahead, unless given a direction. */
  bump(id: BoardExplorer['id'], direction?: Direction): void {
    const figure = this.layers?.explorers.figures.get(id)
    const wall = figure?.bump(direction)
    if (wall && figure?.explorer.mine) this.layers?.bursts.add(wall, 'bump')
    this.loop.request()
  }

  /** Undoes the user's zooming and panning. */
  fit(): void {
    this.followedAt = ''
    this.moveByUser(() => this.camera.fit())
  }

  zoom(way: 'in' | 'out'): void {
    this.followedAt = ''
    this.moveByUser(() => this.camera.zoomBy(way === 'in' ? ZOOM_STEP : 1 / ZOOM_STEP))
  }

  /** Pans just far enough to show a cell. */
  reveal(cell: Position): void {
    this.camera.keepInView(middleOf(cell), 0.7)
    this.loop.request()
  }

  /** Zooms in on a point of the maze, until cells are this many CSS pixels wide. */
  closeIn(point: Position, cell: number): void {
    this.camera.closeIn(point, cell)
    this.loop.request()
  }

  getView(): Rectangle {
    return this.camera.view
  }

  /** Where the cells are, for placing HTML over them. The result holds until the view changes. */
  getPlacement(): Placement {
    const { left, top, scale, ratio } = this.camera.projection
    return { left: left / ratio, top: top / ratio, cell: scale / ratio }
  }

  setView(view: Rectangle): void {
    this.camera.view = view
    this.loop.request()
  }

  destroy(): void {
    this.gestures.drop()
    this.lifetime.abort()
    this.tearDown()
    this.wrapper.remove()
    this.minimap.element.remove()
  }

  private mount(renderer: BoardRenderer): Stage {
    this.wrapper.replaceChildren(renderer.canvas)
    this.host.dataset.renderer = renderer.name
    watchContext(renderer, this.rebuildLayers.bind(this), this.giveUpWebGl.bind(this), this.lifetime.signal)
    return new Stage(renderer)
  }

  private async giveUpWebGl(): Promise<void> {
    const renderer = await createCanvasRenderer()
    if (this.lifetime.signal.aborted) return renderer.destroy()
    this.tearDown()
    this.stage = this.mount(renderer)
    this.rebuildLayers()
  }

  private tearDown(): void {
    this.layers?.destroy()
    this.layers = null
    this.stage.destroy()
  }

  private rebuildLayers(): void {
    const { maze, explorers } = this.scene
    this.layers?.destroy()
    this.stage.forgetStamps()
    this.layers = maze && new LayerStack(this.stage, maze)
    if (maze) this.layers?.explorers.update(explorers, maze)
    this.followedAt = ''
    this.repaint()
  }

  private displayChanged(): void {
    const { size, ratio, gutter } = this.display
    this.camera.resize(size, ratio, gutter)
    this.followedAt = ''
    if (this.layers) this.layers.annotations.stale = true
    this.repaint()
  }

  private redrawStamps(): void {
    this.stage.forgetStamps()
    this.loop.request()
  }

  private redrawText(): void {
    if (this.layers) this.layers.annotations.stale = true
    this.redrawStamps()
  }

  private moveByUser(moveCamera: () => void): void {
    moveCamera()
    this.movedByUser = true
    this.loop.request()
  }

  private drawFrame(elapsed: number): boolean {
    const { size, ratio, reducedMotion } = this.display
    const { maze } = this.scene
    if (size.width === 0 || size.height === 0) return false
    const unfinished =
      maze && this.layers && this.drawLayers(this.layers, maze, reducedMotion.matches ? Infinity : elapsed)
    this.stage.present(size, ratio)
    return unfinished ?? false
  }

  /** Returns whether it needs another frame. */
  private drawLayers(layers: LayerStack, maze: Maze, elapsed: number): boolean {
    const { scene, camera, movedByUser } = this
    const { theme } = this.display
    if (this.mustFindChanges || layers.hasOtherTerrain(scene)) layers.findChanges(maze, scene, theme)
    this.mustFindChanges = false
    this.movedByUser = false
    const walking = layers.explorers.advance(elapsed)
    // The maze's edge may have been changed in place.
    camera.surround = edgeOf(scene, maze)
    this.follow(layers)

    const frame = this.frameOf(elapsed)
    const { left, top, scale, ratio } = frame
    // Browser tests read the camera from the host element.
    const published = JSON.stringify({ left, top, scale, ratio, width: maze.width, height: maze.height })
    const viewChanged = published !== this.lastView
    if (viewChanged) {
      this.lastView = published
      this.host.dataset.camera = published
      layers.annotations.stale = true
    }
    this.host.dataset.hedges = String(frame.world !== null)
    this.host.dataset.whole = String(camera.showsAll)
    const drawing = layers.draw(frame, scene, maze)
    const mapping = this.minimap.draw(frame, scene, layers.colors, camera)
    if (viewChanged) queueMicrotask(() => scene.onView?.(camera.view, movedByUser))
    return walking || drawing || mapping
  }

  private frameOf(elapsed: number): Frame {
    const { projection, surround: edge } = this.camera
    const { theme, fontFamily } = this.display
    const { world: name, editing, overlays } = this.scene
    const { scale, ratio } = projection
    const isHedged = name && overlays.every(isFog) && Number.isInteger(scale) && scale >= SMALLEST_HEDGED_CELL * ratio
    const world = isHedged ? WORLDS[name] : null
    return {
      ...projection,
      theme: world ? { ...theme, hedge: world.side } : theme,
      world,
      edge,
      editing,
      elapsed,
      fontFamily,
    }
  }

  private follow({ explorers }: LayerStack): void {
    const { follow } = this.scene
    const point = follow === null ? null : explorers.figures.get(follow)?.point
    const place = point ? `${point.x},${point.y}` : ''
    if (point && place !== this.followedAt) this.camera.keepInView(point, FOLLOW_ZONE)
    this.followedAt = place
  }
}
