import { imageMeta } from 'image-meta'
import type { Size } from '../../maze.ts'
import { type PictureKind, pictureKindOf, refuseIfOverLimit, refuseIfUnreadableKind } from './file-kinds.ts'
import type { Decoded, Painter } from './painter.ts'
import { refuseIfTooManyPixels } from './png-pixels.ts'
import { type ImportRefusal, refuse, unreadable } from './reading.ts'

/** The largest square that iOS allows a canvas. The command line keeps to it too, so that both read a picture alike. */
const MAX_SIDE_PIXELS = 4096

/** The pixels of a picture file, shrunk to fit a square of this side. Its size is checked before it is decoded. */
export async function decodePixels(
  bytes: Uint8Array,
  paint: Painter,
  side: number = MAX_SIDE_PIXELS,
): Promise<Decoded | ImportRefusal> {
  const kind = pictureKindOf(bytes)
  if (!kind) {
    const notAPicture = unreadable('This file is not a PNG, JPEG, GIF, BMP, WebP or SVG picture.')
    return refuseIfUnreadableKind(bytes) ?? notAPicture
  }
  const tooBig = refuseIfOverLimit(bytes)
  if (tooBig) return tooBig
  // Imported late, so that no other file waits for the XML parser.
  if (kind === 'SVG') return (await import('./decode-svg.ts')).decodeSvg(bytes, paint, side)

  const damaged = unreadable(`This ${kind} is damaged or cut short. Save or download it again.`)
  const size = sizeInHeader(bytes)
  if (!size) return damaged
  const { width, height } = size
  const tooMany = refuseIfTooManyPixels(size)
  if (tooMany) return tooMany
  const pixels = IS_WHOLE[kind](bytes, size) ? await paint({ kind, bytes, width, height }, side) : 'damaged'
  if (pixels === 'damaged') return damaged
  if (pixels === 'too-heavy') return refuse('too-big', `This ${kind} is too big to decode. Save it as a PNG.`)
  const scale = Math.max(pixels.width, pixels.height) / Math.max(width, height)
  const notes = [
    ...(isAnimated(kind, bytes) ? ['Took the first frame of the animation. For another, save that frame alone.'] : []),
    ...(scale < 1 ? [`Shrank the picture to ${pixels.width}x${pixels.height} pixels.`] : []),
  ]
  return { ok: true, pixels, scale, notes }
}

function sizeInHeader(bytes: Uint8Array): Size | null {
  try {
    const { width, height } = imageMeta(bytes)
    return width && height ? { width, height } : null
  } catch {
    return null
  }
}

/** Decoders fill in what is missing from a file that was cut short, which would pass for part of the maze. */
const IS_WHOLE: Record<Exclude<PictureKind, 'SVG'>, (bytes: Uint8Array, size: Size) => boolean> = {
  PNG: (bytes) => charactersOf(bytes).includes('IEND'),
  JPEG(bytes) {
    // A thumbnail has an end marker of its own, so skip the segments before the first scan.
    let at = 2
    while (at < bytes.length && !(bytes[at] === 0xff && bytes[at + 1] === 0xda)) {
      at += bytes[at] === 0xff && bytes[at + 1] !== 0xff ? 2 + 256 * bytes[at + 2] + bytes[at + 3] : 1
    }
    return bytes.subarray(at).some((byte, index, scans) => byte === 0xd9 && scans[index - 1] === 0xff)
  },
  GIF: (bytes) => charactersOf(bytes.subarray(-64)).includes('\0;'),
  BMP(bytes, { width, height }) {
    const isOs2 = uint32At(bytes, 14) === 12
    const isRunLength = !isOs2 && [1, 2].includes(bytes[30])
    const rowLength = 4 * Math.ceil((width * bytes[isOs2 ? 24 : 28]) / 32)
    const [first, length] = [uint32At(bytes, 10), isRunLength ? uint32At(bytes, 34) : rowLength * height]
    return first >= 14 + uint32At(bytes, 14) && first + length <= bytes.length
  },
  WebP: (bytes) => 8 + uint32At(bytes, 4) <= bytes.length,
}

function isAnimated(kind: PictureKind, bytes: Uint8Array): boolean {
  if (kind === 'WebP') return charactersOf(bytes.subarray(0, 4096)).includes('ANMF')
  // In an animation, each frame follows a block that gives its delay.
  return kind === 'GIF' && charactersOf(bytes).split(/!\xf9\W.{4}\0[,!]/s, 3).length > 2
}

/** A character a byte. Those from 0x80 to 0x9f are not kept. */
function charactersOf(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes)
}

function uint32At(bytes: Uint8Array, at: number): number {
  return bytes.subarray(at, at + 4).reduceRight((number, byte) => 256 * number + byte, 0)
}
