import type { Size } from '@mazemates/model/maze'
import { CanvasSource, Texture } from 'pixi.js'

export type Pen = CanvasRenderingContext2D

export function createPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  return canvas.getContext('2d') as Pen
}

/** A texture with a canvas behind it. Both renderers can draw one, and its pixels survive a lost WebGL context. */
export class Surface {
  readonly pen: Pen
  readonly texture: Texture

  constructor(
    readonly width: number,
    readonly height: number,
    scaleMode: 'nearest' | 'linear',
  ) {
    this.pen = createPen(width, height)
    this.texture = new Texture({ source: new CanvasSource({ resource: this.pen.canvas, resolution: 1, scaleMode }) })
  }

  /** Call after drawing with the pen. */
  upload(): void {
    this.texture.source.update()
  }

  destroy(): void {
    this.texture.destroy(true)
    // Safari counts a canvas against its memory limit until it is collected, unless it is emptied.
    this.pen.canvas.width = 0
  }
}

/** `old` if it has this size. Otherwise a new surface, and the stage is given the old one to destroy. */
export function fitSurface(
  stage: { retire(surface: Surface): void },
  old: Surface | null,
  { width, height }: Size,
  scaleMode: 'nearest' | 'linear',
): Surface {
  if (old?.width === width && old.height === height) return old
  if (old) stage.retire(old)
  return new Surface(width, height, scaleMode)
}
