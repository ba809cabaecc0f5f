import type { Color } from '../../tints.ts'
import { distanceBetween } from './colors.ts'
import { type Frame, lengthOf } from './frame.ts'
import type { Palette } from './palette.ts'
import { BINS, type Picture } from './picture.ts'

/** A piece of a picture that the ground surrounds. `right` and `bottom` lie just outside it. */
interface Piece {
  left: number
  top: number
  right: number
  bottom: number
  /** How often the colour changes along its rows of pixels. */
  detail: number
  /** The piece that it turned out to be a part of. */
  whole?: Piece
}

interface Run {
  readonly from: number
  readonly to: number
  readonly piece: Piece
}

/** A colour this near to the ground's is only noise or a faint grid. */
const LIKE_GROUND = 80
/** More pieces than this are the specks of a photo. */
const MAX_PIECES = 200_000

/**
 * Cuts the maze out from among other things, such as a title bar, a side panel or a plot's axes. It is the most detailed
 * piece, with all that reach into it, since an entrance and an exit cut its walls in two. Null if nothing would be cut off.
 */
export function cutOutFigure(picture: Picture, palette: Palette, ground: Color): Picture | null {
  const pieces = findPieces(picture, palette, ground).sort((a, b) => b.detail - a.detail)
  if (pieces.length === 0) return null
  const figure = { ...pieces[0] }
  for (const piece of pieces) if (overlaps(piece, figure) && !surrounds(piece, figure)) grow(figure, piece)
  const frame = { across: { from: figure.left, to: figure.right }, down: { from: figure.top, to: figure.bottom } }
  return lengthOf(frame.across) * lengthOf(frame.down) < picture.bins.length ? cropTo(picture, frame) : null
}

function cropTo({ width, bins, colors }: Picture, { across, down }: Frame): Picture {
  const size = { width: lengthOf(across), height: lengthOf(down) }
  const kept = new Uint16Array(size.width * size.height)
  for (let y = 0; y < size.height; y++) {
    const rowStart = (down.from + y) * width
    kept.set(bins.subarray(rowStart + across.from, rowStart + across.to), y * size.width)
  }
  const counts = new Uint32Array(BINS)
  for (let at = 0; at < kept.length; at++) counts[kept[at]]++
  return { ...size, bins: kept, counts, colors: new Map([...colors].filter(([bin]) => counts[bin] > 0)) }
}

function findPieces({ width, height, bins, colors }: Picture, palette: Palette, ground: Color): Piece[] {
  const shadeOfBin = new Uint8Array(BINS)
  for (const [bin, color] of colors) {
    if (distanceBetween(color, ground) > LIKE_GROUND) shadeOfBin[bin] = 1 + palette.mainIndex[palette.indexOfBin[bin]]
  }
  const pieces: Piece[] = []
  let above: Run[] = []
  for (let y = 0; y < height; y++) {
    const shadeAt = (x: number): number => (x < width ? shadeOfBin[bins[y * width + x]] : 0)
    const runs: Run[] = []
    for (let x = 0, first = 0; x < width; x++) {
      if (!shadeAt(x)) continue
      const run: Piece = { left: x, top: y, right: x, bottom: y + 1, detail: 0 }
      for (; shadeAt(x); x++) if (shadeAt(x) !== shadeAt(x + 1)) run.detail++
      run.right = x
      while (first < above.length && above[first].to < run.left) first++
      const from = run.left
      let piece = run
      for (let at = first; at < above.length && above[at].from <= x; at++) piece = join(above[at].piece, piece)
      if (piece === run && pieces.push(run) > MAX_PIECES) return []
      runs.push({ from, to: x, piece })
    }
    above = runs
  }
  return pieces.filter(({ whole }) => !whole)
}

function join(older: Piece, newer: Piece): Piece {
  let kept = older
  while (kept.whole) kept = kept.whole
  if (older !== kept) older.whole = kept
  if (kept !== newer) {
    grow(kept, newer)
    newer.whole = kept
  }
  return kept
}

function grow(piece: Piece, by: Piece): void {
  piece.left = Math.min(piece.left, by.left)
  piece.top = Math.min(piece.top, by.top)
  piece.right = Math.max(piece.right, by.right)
  piece.bottom = Math.max(piece.bottom, by.bottom)
  piece.detail += by.detail
}

function overlaps(a: Piece, b: Piece): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

function surrounds(a: Piece, b: Piece): boolean {
  return a.left < b.left && a.top < b.top && a.right > b.right && a.bottom > b.bottom
}
