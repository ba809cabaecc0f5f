import { execFile } from 'node:child_process'
import { createRequire } from 'node:module'
import type { Painted, Painting } from '@mazemates/model/formats/import/painter'
import type { Size } from '@mazemates/model/maze'
import { shrunkToFit } from '@mazemates/model/shapes/picture'

const MAX_PAINTING_MS = 20_000
/** The library gives a GIF's frame at most 50 million bytes. */
const MAX_GIF_PIXELS = 12_500_000
/** The library enlarges an SVG that has a shorter side. */
const LEAST_SVG_SIDE = 1000
const DRAW_SVG = `
  const { Transformer } = require(process.argv[1])
  const [width, height] = process.argv.slice(2).map(Number)
  require('node:stream/consumers').buffer(process.stdin).then((svg) => {
    process.stdout.write(Transformer.fromSvg(svg).crop(0, 0, width, height).rawPixelsSync())
  })`

/** The command line's `Painter`. */
export async function paint(painting: Painting, side: number, timeout: number = MAX_PAINTING_MS): Promise<Painted> {
  const { kind, bytes } = painting
  if (kind === 'SVG') return drawSvg(new TextDecoder().decode(bytes), painting, timeout)
  if (kind !== 'GIF') return decodeRaster(bytes, side).catch(() => 'damaged')
  // The library reads a GIF only as a part of an SVG.
  if (painting.width * painting.height > MAX_GIF_PIXELS) return 'too-heavy'
  const size = shrunkToFit(painting, side)
  const href = `data:image/gif;base64,${Buffer.from(bytes).toString('base64')}`
  const image = `<image width="${size.width}" height="${size.height}" image-rendering="optimizeSpeed" href="${href}"/>`
  const drawn = await drawSvg(image, size, timeout)
  // A part that it can't read is left blank.
  return typeof drawn === 'string' || drawn.data.some((byte) => byte > 0) ? drawn : 'damaged'
}

async function decodeRaster(bytes: Uint8Array, side: number): Promise<Painted> {
  // Imported late, so that no other file waits for the library.
  const { ResizeFilterType, ResizeFit, Transformer } = await import('@napi-rs/image')
  const picture = new Transformer(bytes).rotate()
  const upright = await picture.metadata(true)
  const { width, height } = shrunkToFit(upright, side)
  if (width * height < upright.width * upright.height)
    picture.resize(width, height, ResizeFilterType.Triangle, ResizeFit.Fill)
  // Laying it on a clear sheet gives four bytes a pixel, whatever the file had.
  const sheet = Transformer.fromRgbaPixels(new Uint8Array(4 * width * height), width, height)
  return { width, height, data: await sheet.overlay(await picture.bmp(), 0, 0).rawPixels() }
}

/** Draws in a process of its own, since nothing else can stop the library once it has begun. */
function drawSvg(content: string, { width, height }: Size, timeout: number): Promise<Painted> {
  const library = createRequire(import.meta.url).resolve('@napi-rs/image')
  const sheet = `width="${Math.max(width, LEAST_SVG_SIDE)}" height="${Math.max(height, LEAST_SVG_SIDE)}"`
  return new Promise((resolve) => {
    const options = { encoding: 'buffer', maxBuffer: Number.POSITIVE_INFINITY, timeout, windowsHide: true } as const
    const drawing = execFile(
      process.execPath,
      ['-e', DRAW_SVG, library, `${width}`, `${height}`],
      options,
      (error, data) => {
        if (error) resolve(error.killed ? 'too-heavy' : 'damaged')
        else resolve({ width, height, data: new Uint8Array(data) })
      },
    )
    // If the process ends before it has read everything, its exit says why.
    drawing.stdin?.on('error', () => {}).end(`<svg xmlns="http://www.w3.org/2000/svg" ${sheet}>${content}</svg>`)
  })
}
