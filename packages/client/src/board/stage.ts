import type { Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Rectangle } from '@mazemates/model/rectangle'
import { Container, Sprite, Texture } from 'pixi.js'
import type { BoardRenderer } from './renderer.ts'
import { type Pen, Surface } from './surface.ts'

const SPARE_STAMPS = 256

/** A small picture that is drawn once and cached under its key. `draw` centres it on the origin, in device pixels. */
export interface Stamp extends Size {
  readonly key: string
  draw(pen: Pen): void
}

interface StampOptions {
  readonly rotation?: number
  readonly scale?: number
  readonly alpha?: number
}

/** Puts pictures on the canvas with Pixi. Each frame adds them bottom first, and sprites and textures are reused. */
export class Stage {
  private readonly root = new Container<Sprite>()
  private readonly stamps = new Map<string, Surface>()
  private readonly stampsInUse = new Set<string>()
  private readonly retired: Surface[] = []
  private used = 0

  constructor(private readonly renderer: BoardRenderer) {}

  stretch(surface: Surface, { x, y, width, height }: Rectangle, alpha = 1): void {
    const scaleX = width / surface.width
    const scaleY = height / surface.height
    this.nextSprite(surface, alpha).updateTransform({ x, y, scaleX, scaleY, rotation: 0, pivotX: 0, pivotY: 0 })
  }

  fill(color: string, rect: Rectangle): void {
    const draw = (pen: Pen): void => {
      pen.fillStyle = color
      pen.fillRect(-1, -1, 2, 2)
    }
    this.stretch(this.surfaceOf({ key: color, width: 2, height: 2, draw }, 'nearest'), rect)
  }

  stamp(stamp: Stamp, at: Position, { rotation = 0, scale = 1, alpha = 1 }: StampOptions = {}): void {
    const surface = this.surfaceOf(stamp, 'linear')
    const pivotX = surface.width / 2
    const pivotY = surface.height / 2
    // A sprite blurs unless its corner lies on a whole pixel.
    const x = Math.round(at.x - pivotX) + pivotX
    const y = Math.round(at.y - pivotY) + pivotY
    this.nextSprite(surface, alpha).updateTransform({ x, y, scaleX: scale, scaleY: scale, rotation, pivotX, pivotY })
  }

  /** Destroys a surface once no sprite shows it. */
  retire(surface: Surface): void {
    this.retired.push(surface)
  }

  forgetStamps(except?: ReadonlySet<string>): void {
    for (const [key, surface] of this.stamps) {
      if (except?.has(key)) continue
      this.stamps.delete(key)
      this.retire(surface)
    }
  }

  present({ width, height }: Size, ratio: number): void {
    for (const sprite of this.root.children.slice(this.used)) {
      sprite.visible = false
      sprite.texture = Texture.EMPTY
    }
    this.renderer.resize(width, height)
    Object.assign(this.renderer.canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` })
    this.renderer.render(this.root)
    if (this.stamps.size > this.stampsInUse.size + SPARE_STAMPS) this.forgetStamps(this.stampsInUse)
    for (const surface of this.retired.splice(0)) surface.destroy()
    this.stampsInUse.clear()
    this.used = 0
  }

  destroy(): void {
    this.root.destroy({ children: true })
    this.renderer.destroy({ removeView: true })
    this.forgetStamps()
    for (const surface of this.retired.splice(0)) surface.destroy()
  }

  private nextSprite(surface: Surface, alpha: number): Sprite {
    const sprite = this.root.children[this.used++] ?? this.root.addChild(new Sprite())
    sprite.texture = surface.texture
    sprite.alpha = alpha
    sprite.visible = true
    return sprite
  }

  private surfaceOf(stamp: Stamp, scaleMode: 'nearest' | 'linear'): Surface {
    this.stampsInUse.add(stamp.key)
    let surface = this.stamps.get(stamp.key)
    if (!surface) {
      surface = new Surface(Math.ceil(stamp.width), Math.ceil(stamp.height), scaleMode)
      surface.pen.translate(surface.width / 2, surface.height / 2)
      surface.pen.lineJoin = 'round'
      stamp.draw(surface.pen)
      this.stamps.set(stamp.key, surface)
    }
    return surface
  }
}
