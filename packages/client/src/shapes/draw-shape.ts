import { pictureKindOf } from '@mazemates/model/formats/import/file-kinds'
import { DECODED_SIDE, drawPicture } from '@mazemates/model/shapes/picture'
import type { Drawn } from '@mazemates/model/shapes/silhouette'
import { drawWord } from '@mazemates/model/shapes/word'
import fontUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url'
import type { Font } from 'fontkit'
import { decodeFile } from '../files/decode-file.ts'
import { openingOf } from '../files/file-bytes.ts'
import { paint, paintFile } from '../files/paint.ts'
import { LatePart } from '../ui/lazy.tsx'

const NOT_SHOWN = {
  ok: false,
  message: 'This browser cannot show that file as a picture. Choose a PNG or a JPEG.',
} as const

const fontLibrary = new LatePart(() => import('fontkit'))
const font = new LatePart(
  async () => {
    const [{ create }, response] = await Promise.all([fontLibrary.load(), fetch(fontUrl)])
    return create(new Uint8Array(await response.arrayBuffer())) as Font
  },
  { isImport: false },
)

/** The font is fetched with the first word. */
export async function shapeOfWord(text: string): Promise<Drawn> {
  return drawWord(text, await font.load())
}

/** Takes any picture that the browser can show. Only an SVG needs checking first. */
export async function shapeOfPicture(file: File): Promise<Drawn> {
  if (pictureKindOf(await openingOf(file)) === 'SVG') {
    const decoded = await decodeFile(file, paint, DECODED_SIDE).catch(() => NOT_SHOWN)
    return decoded.ok ? drawPicture(decoded.pixels) : decoded
  }
  const pixels = await paintFile(file, DECODED_SIDE)
  return typeof pixels === 'string' ? NOT_SHOWN : drawPicture(pixels)
}
