import type { Size } from '../../../maze.ts'
import type { Color } from '../../tints.ts'

/** Colours are sorted into bins, by five bits of each channel, so that whatever is worked out for one fits a table. */
export const BINS = 2 ** 15

export interface Picture extends Size {
  /** Each pixel's bin, row by row. */
  readonly bins: Uint16Array
  /** By bin, how many pixels it has. */
  readonly counts: Uint32Array
  /** The colour of the first pixel in each bin that has any. */
  readonly colors: ReadonlyMap<number, Color>
}

/** Gives a pixel's red, green, blue and alpha, a byte each from the highest down. */
export type PixelReader = (x: number, y: number) => number

/** What is see-through is laid on white paper, or on black if the drawing itself is white. */
export function toPicture(size: Size, pixelAt: PixelReader): Picture {
  const onWhite = layOnPaper(size, pixelAt, 255)
  const isBlank = onWhite.counts[BINS - 1] > 0.99 * onWhite.bins.length
  return isBlank && onWhite.clear > 0.2 * onWhite.bins.length && onWhite.clear < 0.98 * onWhite.counts[BINS - 1]
    ? layOnPaper(size, pixelAt, 0)
    : onWhite
}

function layOnPaper({ width, height }: Size, pixelAt: PixelReader, paper: number): Picture & { clear: number } {
  const bins = new Uint16Array(width * height)
  const counts = new Uint32Array(BINS)
  const colors = new Map<number, Color>()
  let clear = 0
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = pixelAt(x, y)
      const alpha = pixel & 255
      let red = pixel >>> 24
      let green = (pixel >> 16) & 255
      let blue = (pixel >> 8) & 255
      if (alpha < 255) {
        if (alpha === 0) clear++
        red = Math.round(paper + ((red - paper) * alpha) / 255)
        green = Math.round(paper + ((green - paper) * alpha) / 255)
        blue = Math.round(paper + ((blue - paper) * alpha) / 255)
      }
      const bin = ((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3)
      bins[y * width + x] = bin
      if (counts[bin]++ === 0) colors.set(bin, [red, green, blue])
    }
  }
  return { width, height, bins, counts, colors, clear }
}
