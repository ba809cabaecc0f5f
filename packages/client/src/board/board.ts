import type { Direction } from '@mazemates/model/direction'
import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { Camera, middleOf } from './camera.ts'
import { Display } from './display.ts'
import { FrameLoop } from './frame-loop.ts'
import { Gestures } from './gestures.ts'
import { listen } from './listen.ts'
import { Minimap } from './minimap.ts'
import { Picture } from './picture.ts'
import { pointerTarget } from './pointer-target.ts'
import { type BoardRenderer, createCanvasRenderer, createRenderer, watchContext } from './renderer.ts'
import { type BoardColor, type BoardExplorer, EMPTY_SCENE, type Placement, type Rect, type Scene } from './scene.ts'
import { Stage } from './stage.ts'
import { forgetTextWidths } from './stamps.ts'

/** The middle share of the board, within which what is followed moves without moving the camera. */
const FOLLOW_ZONE = 0.2
const UNSEEN_PARTS = ['input', 'onHover', 'onView']

export async function createBoard(host: HTMLElement): Promise<Board> {
  return new Board(host, await createRenderer())
}

/** Shows a scene. Any number of changes give one frame, and a still board draws none. */
export class Board {
  private scene = EMPTY_SCENE
  private picture: Picture | null = null
  private readonly camera = new Camera()
  private readonly life = new AbortController()
  /** Holds the canvas and takes the pointer, so that the canvas can be replaced. */
  private readonly face = Object.assign(document.createElement('div'), { className: 'board-face' })
  private stage: Stage
  private readonly loop: FrameLoop
  private readonly display: Display
  private readonly gestures: Gestures
  private readonly minimap = new Minimap((point) => this.steer(() => this.camera.centerOn(point)))
  private mustCompare = false
  private lastView = ''
  private movedByUser = false
  /** Where the followed thing was when the camera last went to it. The user may look around until it moves. */
  private followedAt = ''

  constructor(
    private readonly host: HTMLElement,
    renderer: BoardRenderer,
  ) {
    const { signal } = this.life
    const target = pointerTarget(this.camera, () => this.scene, this.steer.bind(this))
    this.stage = this.mount(renderer)
    this.loop = new FrameLoop(host, (elapsed) => this.drawFrame(elapsed), signal)
    this.gestures = new Gestures(target)
    this.display = new Display(host, () => this.displayChanged(), signal)
    host.append(this.face, this.minimap.element)
    listen(this.face, this.gestures, target, signal)
    document.fonts.addEventListener('loadingdone', () => this.fontsChanged(), { signal })
    this.display.measure()
  }

  /** Replaces the given parts of the scene. */
  update(changes: Partial<Scene>): void {
    if (this.life.signal.aborted) return
    const before = this.scene
    this.scene = { ...before, ...changes }
    const { maze, explorers, follow, input } = this.scene
    const has = (...parts: (keyof Scene)[]): boolean => parts.some((part) => part in changes)
    if (maze?.width !== before.maze?.width || maze?.height !== before.maze?.height) {
      this.gestures.drop()
      if (maze) this.camera.setMaze(maze)
      this.startAfresh()
    } else if (maze && has('explorers')) {
      this.picture?.explorers.update(explorers, maze)
    }
    this.camera.setFollowing(follow !== null)
    if (before.follow === null) this.followedAt = ''
    this.face.dataset.mode = input.mode
    this.gestures.inputChanged()
    if (has('maze', 'overlays')) this.mustCompare = true
    if (this.picture && has('overlays', 'trails', 'marks', 'grid')) this.picture.ink.stale = true
    if (Object.keys(changes).some((part) => !UNSEEN_PARTS.includes(part))) this.loop.request()
  }

  /** Shows changes made in place to these cells of the maze or the overlays. Without `cells`, it looks at them all. */
  repaint(cells?: Iterable<number>): void {
    if (!cells) this.mustCompare = true
    else if (this.picture) {
      this.picture.colors.touch(cells)
      this.picture.ink.stale = true
    }
    this.loop.request()
  }

  /** Outlines some cells for a moment. */
  flash(cells: Position | Rect, color: BoardColor = 'danger'): void {
    this.picture?.ink.flash({ ...cells, shape: 'box', color })
    this.loop.request()
  }

  /** Nudges an explorer against a wall: the one ahead, unless given a direction. */
  bump(id: BoardExplorer['id'], direction?: Direction): void {
    this.picture?.explorers.figures.get(id)?.bump(direction)
    this.loop.request()
  }

  /** Goes back to the view that the board would have had if nobody had moved it. */
  fit(): void {
    this.followedAt = ''
    this.steer(() => this.camera.fit())
  }

  zoomBy(factor: number): void {
    this.followedAt = ''
    this.steer(() => this.camera.zoomBy(factor))
  }

  /** Pans just far enough to show a cell. */
  reveal(cell: Position): void {
    this.camera.keepInView(middleOf(cell), 0.7)
    this.loop.request()
  }

  getView(): Rect {
    return this.camera.view
  }

  /** For laying HTML over cells. It changes when the view does. */
  getPlacement(): Placement {
    const { left, top, scale, ratio } = this.camera.projection
    return { left: left / ratio, top: top / ratio, cell: scale / ratio }
  }

  setView(view: Rect): void {
    this.camera.view = view
    this.loop.request()
  }

  destroy(): void {
    this.gestures.drop()
    this.life.abort()
    this.tearDown()
    this.face.remove()
    this.minimap.element.remove()
  }

  private mount(renderer: BoardRenderer): Stage {
    this.face.replaceChildren(renderer.canvas)
    this.host.dataset.renderer = renderer.name
    watchContext(renderer, this.startAfresh.bind(this), this.giveUpWebGl.bind(this), this.life.signal)
    return new Stage(renderer)
  }

  private async giveUpWebGl(): Promise<void> {
    const renderer = await createCanvasRenderer()
    if (this.life.signal.aborted) return renderer.destroy()
    this.tearDown()
    this.stage = this.mount(renderer)
    this.startAfresh()
  }

  private tearDown(): void {
    this.picture?.destroy()
    this.picture = null
    this.stage.destroy()
  }

  private startAfresh(): void {
    const { maze, explorers } = this.scene
    this.picture?.destroy()
    this.stage.forgetStamps()
    this.picture = maze && new Picture(this.stage, maze)
    if (maze) this.picture?.explorers.update(explorers, maze)
    this.followedAt = ''
    this.repaint()
  }

  private displayChanged(): void {
    const { size, ratio, gutter } = this.display
    this.camera.resize(size, ratio, gutter)
    this.followedAt = ''
    if (this.picture) this.picture.ink.stale = true
    this.repaint()
  }

  private fontsChanged(): void {
    forgetTextWidths()
    this.stage.forgetStamps()
    this.loop.request()
  }

  private steer(moveCamera: () => void): void {
    moveCamera()
    this.movedByUser = true
    this.loop.request()
  }

  private drawFrame(elapsed: number): boolean {
    const { size, ratio, reducesMotion } = this.display
    const { maze } = this.scene
    if (size.width === 0 || size.height === 0) return false
    const unfinished = maze && this.picture && this.drawPicture(this.picture, maze, reducesMotion ? Infinity : elapsed)
    this.stage.present(size, ratio)
    return unfinished ?? false
  }

  /** Returns whether it needs another frame. */
  private drawPicture(picture: Picture, maze: Maze, elapsed: number): boolean {
    const { scene, camera, movedByUser } = this
    const { theme, fontFamily } = this.display
    if (this.mustCompare) picture.compare(maze, scene.overlays, theme)
    this.mustCompare = false
    this.movedByUser = false
    const walking = picture.explorers.advance(elapsed)
    this.follow(picture)

    const look = { ...camera.projection, theme, elapsed, fontFamily }
    const { left, top, scale, ratio } = look
    const published = JSON.stringify({ left, top, scale, ratio, width: maze.width, height: maze.height })
    const viewChanged = published !== this.lastView
    if (viewChanged) {
      this.lastView = published
      this.host.dataset.camera = published
      picture.ink.stale = true
    }
    this.host.dataset.whole = String(camera.showsAll)
    const drawing = picture.draw(look, scene, maze)
    const mapping = this.minimap.draw(look, scene, picture.colors, camera)
    if (viewChanged) queueMicrotask(() => scene.onView?.(camera.view, movedByUser))
    return walking || drawing || mapping
  }

  private follow({ explorers }: Picture): void {
    const { follow } = this.scene
    const point = typeof follow === 'object' ? follow && middleOf(follow) : explorers.figures.get(follow)?.point
    const place = point ? `${point.x},${point.y}` : ''
    if (point && place !== this.followedAt) this.camera.keepInView(point, FOLLOW_ZONE)
    this.followedAt = place
  }
}
