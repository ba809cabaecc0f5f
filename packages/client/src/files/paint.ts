import { MAX_PAINTING_MS, type Painted, type Painting } from '@mazemates/model/formats/import/painter'
import type { Size } from '@mazemates/model/maze'
import { type Pixels, shrunkToFit } from '@mazemates/model/shapes/picture'

/** Each trial of an SVG has four times the side of the one before, and so this many times its pixels. */
const GROWTH = 16
const TRIAL_SHARES = [1 / 64, 1 / 16, 1 / 4]

/** The page's `Painter`. */
export function paint(painting: Painting, side: number): Promise<Painted> {
  return paintFile(blobOf(painting), side)
}

export function blobOf({ kind, bytes }: Painting): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: kind === 'SVG' ? 'image/svg+xml' : `image/${kind}` })
}

/** Takes any picture that the browser can show. */
export async function paintFile(file: Blob, side: number): Promise<Painted> {
  const image = new Image()
  image.src = URL.createObjectURL(file)
  try {
    await image.decode()
    if (file.type === 'image/svg+xml' && isTooHeavy(image, side)) return 'too-heavy'
    return pixelsOf(image, shrunkToFit(image, side))
  } catch {
    return 'damaged'
  } finally {
    URL.revokeObjectURL(image.src)
  }
}

/** Nothing can stop a browser once it draws an SVG, so small copies show first how its time grows with its size. */
function isTooHeavy(image: HTMLImageElement, side: number): boolean {
  let before = Number.POSITIVE_INFINITY
  return TRIAL_SHARES.some((share) => {
    const began = performance.now()
    pixelsOf(image, shrunkToFit(image, side * share))
    const took = performance.now() - began
    const next = took + GROWTH * (took - before)
    before = took
    return next > MAX_PAINTING_MS
  })
}

function pixelsOf(image: HTMLImageElement, { width, height }: Size): Pixels {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
  // newer-browsers: elsewhere the picture is only shrunk less smoothly.
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(image, 0, 0, width, height)
  const { data } = pen.getImageData(0, 0, width, height)
  // Safari counts a canvas against its memory limit until it is collected, unless it is emptied.
  canvas.width = 0
  return { width, height, data }
}
