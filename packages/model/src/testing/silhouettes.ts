import { silhouetteOf, templateOf } from '../shapes/silhouette.ts'
import { drawWord } from '../shapes/word.ts'
import { DEJAVU } from './fonts.ts'

export function wordShape(text, room = undefined) {
  const drawn = drawWord(text, DEJAVU, room)
  if (!drawn.ok) throw new Error(drawn.message)
  return drawn.shape
}

/** `#` is inside the shape. */
export function drawnShape(rows: string[]) {
  const inked = Uint8Array.from(rows.join(''), (pixel) => Number(pixel === '#'))
  return silhouetteOf({ width: rows[0].length, height: rows.length }, inked)
}

export function rowsOf(silhouette) {
  const { width, height, ink } = templateOf(silhouette)
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (ink(x, y) ? '#' : '.')).join(''),
  )
}
