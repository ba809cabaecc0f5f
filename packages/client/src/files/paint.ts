import type { Painted, Painting } from '@mazemates/model/formats/import/painter'
import { shrunkToFit } from '@mazemates/model/shapes/picture'
import { samplesOf } from './svg-samples.ts'

/** The page stands still while the browser draws an SVG. */
const MAX_PAINTING_MS = 10_000

/** The page's `Painter`. */
export async function paint(painting: Painting, side: number): Promise<Painted> {
  if (painting.kind === 'SVG' && (await isTooHeavy(painting, side))) return 'too-heavy'
  return paintFile(blobOf(painting), side)
}

export function blobOf({ kind, bytes }: Painting): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: kind === 'SVG' ? 'image/svg+xml' : `image/${kind}` })
}

/** Takes any picture that the browser can show. */
export async function paintFile(file: Blob, side: number): Promise<Painted> {
  const image = new Image()
  image.src = URL.createObjectURL(file)
  const canvas = document.createElement('canvas')
  try {
    await image.decode()
    const { width, height } = Object.assign(canvas, shrunkToFit(image, side))
    const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
    // newer-browsers: elsewhere the picture is only shrunk less smoothly.
    pen.imageSmoothingQuality = 'high'
    pen.drawImage(image, 0, 0, width, height)
    return { width, height, data: pen.getImageData(0, 0, width, height).data }
  } catch {
    return 'damaged'
  } finally {
    URL.revokeObjectURL(image.src)
    // Safari counts a canvas against its memory limit until it is collected, unless it is emptied.
    canvas.width = 0
  }
}

/** Nothing can stop a browser once it draws an SVG, so ever bigger samples show first how long the whole would take. */
async function isTooHeavy(painting: Painting, side: number): Promise<boolean> {
  let before = Number.POSITIVE_INFINITY
  for (const sample of samplesOf(new TextDecoder().decode(painting.bytes))) {
    const began = performance.now()
    await paintFile(blobOf({ ...painting, bytes: new TextEncoder().encode(sample) }), side)
    const took = performance.now() - began
    // Suppose that the time grows by as much again.
    if (took * (took / before) > MAX_PAINTING_MS) return true
    before = took
  }
  return false
}
