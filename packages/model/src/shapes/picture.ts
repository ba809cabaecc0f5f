import { DisjointSets } from '../containers/disjoint-sets.ts'
import type { Size } from '../maze.ts'
import { type Drawn, silhouetteOf, thicknessOf } from './silhouette.ts'
import { boundsOf, scaledToFit, trace } from './trace.ts'

/** A decoded picture, as a canvas gives it: red, green, blue and opacity for each pixel, row by row. */
export interface Pixels extends Size {
  readonly data: Uint8Array | Uint8ClampedArray
}

/** Whoever decodes a picture first shrinks it to fit a square of this side, since no maze shows finer detail. */
export const DECODED_SIDE = 768
const SILHOUETTE_SIDE = 192
/** Of 255. Two parts that differ less in brightness are one shade. */
const LEAST_CONTRAST = 24
const NEARLY_WHITE = 240
/** A piece with less than this share of the biggest one's area is a speck. */
const SPECK = 0.01
/** A stroke thinner than this share of the drawing's length holds one corridor, and no maze. */
const THIN_LINE = 1 / 40
/** How far in from the picture's edge we look past a frame, as a share of its shorter side. */
const FRAME = 0.06

/** The dark part of a picture, without specks or empty margins. */
export function drawPicture(pixels: Pixels): Drawn {
  const inked = subjectOf(pixels)
  if (!inked.includes(1)) {
    return {
      ok: false,
      message: 'This picture is all one shade, so it has no shape. Choose one that is dark on light.',
    }
  }
  removeSpecks(pixels, inked)
  const { left, top, ...size } = boundsOf(pixels, inked)
  const isLineDrawing = thicknessOf(silhouetteOf(pixels, inked)) < THIN_LINE * Math.max(size.width, size.height)
  const isFramed = shareOfBorder(pixels, inked) > 0.9
  if (isLineDrawing && !isFramed) fillOutlines(pixels, inked)
  const ink = (x: number, y: number): boolean => inked[Math.floor(top + y) * pixels.width + Math.floor(left + x)] === 1
  const tracing = trace({ ...size, ink }, shrunkToFit(size, SILHOUETTE_SIDE))
  return { ok: true, shape: silhouetteOf(tracing, tracing.inked) }
}

export function shrunkToFit({ width, height }: Size, side: number): Size {
  return Math.max(width, height) > side
    ? scaledToFit({ width, height }, { width: side, height: side })
    : { width, height }
}

/** A byte a pixel. What fills the picture's border is its background, be that light, dark or transparent. */
function subjectOf(pixels: Pixels): Uint8Array {
  const { width, height, data } = pixels
  const blank = new Uint8Array(width * height)
  const opaque = blank.map((_, pixel) => Number(data[4 * pixel + 3] >= 128))
  const brightness = blank.map((_, pixel) => {
    const at = 4 * pixel
    return opaque[pixel] ? Math.round(0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2]) : 255
  })
  if (shareOfBorder(pixels, opaque) < 0.5) {
    // A cut-out of any colour is the shape. White in it makes holes, such as eyes, unless it is nearly all white.
    const colored = brightness.map((value) => Number(value < NEARLY_WHITE))
    return countOf(colored) > countOf(opaque) / 20 ? colored : opaque
  }
  const threshold = thresholdOf(brightness)
  const dark = brightness.map((value) => Number(value <= threshold))
  // A dark frame round a light picture is no background: the dark must also reach well in.
  const inset = Math.floor(FRAME * Math.min(width, height))
  const isOnDark = shareOfBorder(pixels, dark) > 0.9 && shareOfBorder(pixels, dark, inset) > 0.4
  return isOnDark ? dark.map((isDark) => 1 - isDark) : dark
}

function countOf(marked: Uint8Array): number {
  return marked.reduce((count, mark) => count + mark, 0)
}

/** Of the picture's edge, or of the rectangle that lies `inset` pixels inside it. */
function shareOfBorder({ width, height }: Size, marked: Uint8Array, inset: number = 0): number {
  const [right, bottom] = [width - 1 - inset, height - 1 - inset]
  let count = 0
  for (let x = inset; x <= right; x++) count += marked[inset * width + x] + marked[bottom * width + x]
  for (let y = inset; y <= bottom; y++) count += marked[y * width + inset] + marked[y * width + right]
  return count / (2 * (width + height - 4 * inset))
}

/** Otsu's method: the brightness that best splits the pixels into dark and light. It is -1 if they are one shade. */
function thresholdOf(brightness: Uint8Array): number {
  const histogram = new Uint32Array(256)
  for (const value of brightness) histogram[value]++
  const total = countOf(brightness)
  let best = { threshold: -1, spread: 0, contrast: 0 }
  for (let threshold = 0, dark = 0, darkTotal = 0; threshold < 255; threshold++) {
    dark += histogram[threshold]
    darkTotal += threshold * histogram[threshold]
    const light = brightness.length - dark
    if (dark === 0 || light === 0) continue
    const contrast = (total - darkTotal) / light - darkTotal / dark
    const spread = dark * light * contrast * contrast
    if (spread > best.spread) best = { threshold, spread, contrast }
  }
  return best.contrast < LEAST_CONTRAST ? -1 : best.threshold
}

/** Pixels that touch at a corner are one piece, so that a thin slanting line is no row of specks. */
function removeSpecks({ width }: Size, inked: Uint8Array): void {
  const pieces = new DisjointSets(inked.length)
  inked.forEach((isInked, pixel) => {
    if (!isInked) return
    const x = pixel % width
    if (x > 0 && inked[pixel - 1]) pieces.union(pixel, pixel - 1)
    for (let above = Math.max(x - 1, 0); above <= Math.min(x + 1, width - 1); above++) {
      if (inked[pixel - width - x + above]) pieces.union(pixel, pixel - width - x + above)
    }
  })
  const areas = new Uint32Array(inked.length)
  for (let pixel = 0; pixel < inked.length; pixel++) areas[pieces.find(pixel)] += inked[pixel]
  const least = SPECK * areas.reduce((most, area) => Math.max(most, area))
  for (let pixel = 0; pixel < inked.length; pixel++) if (areas[pieces.find(pixel)] < least) inked[pixel] = 0
}

/** Inks what the lines enclose, if that is most of the drawing. So handwriting keeps the holes in its letters. */
function fillOutlines({ width, height }: Size, inked: Uint8Array): void {
  const outside = inked.length
  const spaces = new DisjointSets(inked.length + 1)
  inked.forEach((isInked, pixel) => {
    if (isInked) return
    const [x, y] = [pixel % width, Math.floor(pixel / width)]
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) spaces.union(pixel, outside)
    if (x > 0 && !inked[pixel - 1]) spaces.union(pixel, pixel - 1)
    if (y > 0 && !inked[pixel - width]) spaces.union(pixel, pixel - width)
  })
  const filled = inked.map((_, pixel) => Number(spaces.find(pixel) !== spaces.find(outside)))
  if (countOf(filled) > 3 * countOf(inked)) inked.set(filled)
}
