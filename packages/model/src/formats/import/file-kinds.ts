import { INK } from '../export/svg-parts.ts'
import { type ImportRefusal, MAX_FILE_BYTES, refuse, unreadable } from './reading.ts'

/** This many bytes from the start of a file show its kind. */
export const OPENING_BYTES = 16_384

/** Each pattern is matched against the opening bytes, a character a byte. */
const RASTERS = {
  PNG: /^\x89PNG\r\n/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  BMP: /^BM.{13}\0{3}/s,
  WebP: /^RIFF.{4}WEBP/s,
}
const SAVE_A_PICTURE = 'Save it as a PNG or a JPEG, and import that.'
const COPY_THE_MAZE = 'Copy the maze out as text, or take a screenshot of it, and import that.'
const UNREADABLE: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-\d/, 'This is a PDF. Take a screenshot of the maze alone, and import that.'],
  [/^.{4}ftyp(hei|hev|mif1|msf1)/s, `This is a HEIC photo. ${SAVE_A_PICTURE}`],
  [/^.{4}ftypavi[fs]/s, `This is an AVIF picture. ${SAVE_A_PICTURE}`],
  [/^(II\*\0|MM\0\*)/, `This is a TIFF picture. ${SAVE_A_PICTURE}`],
  [/^PK..\W\0.*(xl\/|opendocument\.spreadsheet)/s, 'This is a spreadsheet. Save it as CSV, and import that.'],
  [/^PK..\W\0.*(word\/|ppt\/|opendocument)|^\{\\rtf/s, `This is a document, not plain text. ${COPY_THE_MAZE}`],
  [/^\xd0\xcf.\xe0/, 'This is an Office file. Save it as CSV or as plain text, and import that.'],
  [/^PK..\W\0|^\W\x8b/s, 'This file is compressed. Unpack it, and import the maze that is in it.'],
]

export type PictureKind = keyof typeof RASTERS | 'SVG'

function openingOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, OPENING_BYTES))
}

export function pictureKindOf(bytes: Uint8Array): PictureKind | null {
  const opening = openingOf(bytes)
  const raster = Object.entries(RASTERS).find(([, signature]) => signature.test(opening))
  if (raster) return raster[0] as PictureKind
  const firstTag = /<([a-z][\w:]*)/i.exec(opening.replace(/<!--.*?-->/gs, ''))?.[1]
  const isMarkup = /^(\xef\xbb\xbf)?\s*</.test(opening) && !/<!doctype html/i.test(opening)
  return isMarkup && /^(svg:)?svg$/.test(firstTag ?? '') ? 'SVG' : null
}

/** Whether it is an SVG with our ink and our frame, which outlast an editor. */
export function isOwnDrawing(bytes: Uint8Array): boolean {
  const opening = openingOf(bytes)
  return pictureKindOf(bytes) === 'SVG' && opening.includes(INK) && /stroke-width\W+0?\.24\b/.test(opening)
}

/** Whether it is a picture that `importMaze` does not read. */
export function needsDecoding(bytes: Uint8Array): boolean {
  const kind = pictureKindOf(bytes)
  return kind !== null && kind !== 'PNG' && !isOwnDrawing(bytes)
}

/** Says what to do with a kind of file that we know, and cannot read. */
export function refuseIfUnreadableKind(bytes: Uint8Array): ImportRefusal | null {
  const opening = openingOf(bytes)
  const advice = UNREADABLE.find(([signature]) => signature.test(opening))?.[1]
  return advice ? unreadable(advice) : null
}

/** Our drawing of the largest maze, with terrain on every cell and a trail, stays under this. */
const MAX_DRAWING_BYTES = 128 * 2 ** 20

export function byteLimitFor(opening: Uint8Array): number {
  return isOwnDrawing(opening) ? MAX_DRAWING_BYTES : MAX_FILE_BYTES
}

/** Callers that know a file's size can ask before they read more than its opening. */
export function refuseIfOverLimit(opening: Uint8Array, size: number = opening.length): ImportRefusal | null {
  const limit = byteLimitFor(opening)
  return size > limit ? refuse('too-big', `This file is over the limit of ${limit / 2 ** 20} MB.`) : null
}
