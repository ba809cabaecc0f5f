import type { Position } from '@mazemates/model/position'
import { type Camera, middleOf, toCanvas } from './camera.ts'
import type { CellColors } from './cell-colors.ts'
import type { Frame } from './frame-loop.ts'
import { shrinkFor, tileImage } from './maze-layer.ts'
import type { Scene } from './scene.ts'
import { disc, goalStamp } from './stamps.ts'
import { createPen } from './surface.ts'
import { cssColor } from './theme.ts'

/** In CSS pixels. */
const LONGEST_SIDE = 148
const TILES_A_FRAME = 6

/** The whole maze in a corner, with the part in view outlined. It uses the board's colours, fog included. */
export class Minimap {
  private readonly pen = createPen(1, 1)
  private readonly cells = createPen(1, 1)
  readonly element = this.pen.canvas
  private colors: CellColors | null = null
  private shrink = 0
  private versions: number[] = []
  private nextTile = 0

  constructor(onPick: (point: Position) => void) {
    const pick = (event: PointerEvent): void => {
      if (!this.colors || event.buttons !== 1) return
      const { width, height } = this.colors.size
      const { clientWidth, clientHeight } = this.element
      onPick({ x: (event.offsetX / clientWidth) * width, y: (event.offsetY / clientHeight) * height })
    }
    Object.assign(this.element, { className: 'board-minimap', hidden: true })
    this.element.addEventListener('pointermove', (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) pick(event)
    })
    this.element.addEventListener('pointerdown', (event) => {
      this.element.setPointerCapture(event.pointerId)
      pick(event)
    })
  }

  /** Returns whether tiles are left for the next frame. */
  draw(frame: Frame, scene: Scene, colors: CellColors, { view, showsAll }: Camera): boolean {
    const { pen, element } = this
    const { size } = colors
    const { ratio, theme } = frame
    element.hidden = !scene.minimap || showsAll || scene.darkness !== null
    if (element.hidden) return false

    const side = Math.min(LONGEST_SIDE * ratio, Math.min(frame.width, frame.height) * 0.26)
    this.dodge(frame, scene, side)
    const scale = side / Math.max(size.width, size.height)
    const unfinished = this.repaint(colors, shrinkFor(scale / 2))
    element.width = Math.ceil(size.width * scale)
    element.height = Math.ceil(size.height * scale)
    element.style.width = `${element.width / ratio}px`
    pen.imageSmoothingEnabled = scale < 3
    pen.drawImage(this.cells.canvas, 0, 0, element.width, element.height)

    const outline = [view.x * scale, view.y * scale, view.width * scale, view.height * scale] as const
    Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: 4 * ratio, lineJoin: 'round' }).strokeRect(...outline)
    Object.assign(pen, { strokeStyle: theme.trail, lineWidth: 2 * ratio }).strokeRect(...outline)
    if (scene.goal) {
      const { x, y } = middleOf(scene.goal)
      pen.translate(x * scale, y * scale)
      goalStamp(13 * ratio, theme).draw(pen)
      pen.resetTransform()
    }
    const { explorers } = scene
    for (const { position, color, mine } of [...explorers, ...explorers.filter(({ mine }) => mine)]) {
      const { x, y } = middleOf(position)
      if (mine) disc(pen, x * scale, y * scale, 5 * ratio, '#ffffff')
      disc(pen, x * scale, y * scale, (mine ? 3.5 : 2.5) * ratio, cssColor(theme, color))
    }
    return unfinished
  }

  /** Moves the minimap to the other corner before it would hide the player's explorer. */
  private dodge(frame: Frame, { explorers }: Scene, side: number): void {
    const mine = explorers.find(({ mine }) => mine)
    if (!mine) return
    const { x, y } = toCanvas(frame, middleOf(mine.position))
    const reach = side * 1.4
    if (y < reach && Math.min(x, frame.width - x) < reach) this.element.dataset.side = x < reach ? 'right' : 'left'
  }

  private repaint(colors: CellColors, shrink: number): boolean {
    const { size, tiles } = colors
    if (colors !== this.colors || shrink !== this.shrink) {
      this.colors = colors
      this.shrink = shrink
      this.versions = []
      this.cells.canvas.width = Math.ceil(size.width / shrink)
      this.cells.canvas.height = Math.ceil(size.height / shrink)
    }
    for (let looked = 0, painted = 0; looked < tiles.length; looked++) {
      if (painted === TILES_A_FRAME) return true
      const at = this.nextTile++ % tiles.length
      if (this.versions[at] === colors.versions[at]) continue
      this.cells.putImageData(tileImage(colors, tiles[at], shrink), tiles[at].x / shrink, tiles[at].y / shrink)
      this.versions[at] = colors.versions[at]
      painted++
    }
    return false
  }
}
