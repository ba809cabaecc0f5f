import { Color } from 'pixi.js'
import type { Paint } from './scene.ts'
import { cssColor, type Theme } from './theme.ts'

/** A CSS colour as one pixel of `ImageData`. */
export function pixelOf(color: string): number {
  const [red, green, blue, alpha] = new Color(color).toArray().map((share) => Math.round(share * 255))
  return ((alpha << 24) | (blue << 16) | (green << 8) | red) >>> 0
}

/** A pixel for each of the 256 values of a layer. */
export function pixelsOf(palette: readonly Paint[], theme: Theme): Uint32Array {
  const pixels = new Uint32Array(256)
  palette.forEach((paint, value) => {
    if (paint) pixels[value] = pixelOf(cssColor(theme, typeof paint === 'string' ? paint : paint.color))
  })
  return pixels
}

/** White or near black, whichever reads better on `background`. */
export function textColorOn(background: string): string {
  const [red, green, blue] = new Color(background).toArray().map((share) => share ** 2.2)
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.3 ? '#14211c' : '#ffffff'
}

/** `color`, moved a share of the way to `other`. */
export function mix(color: string, other: string, share: number): string {
  const to = new Color(other).toArray()
  return new Color(new Color(color).toArray().map((from, at) => from + (to[at] - from) * share)).toHex()
}
