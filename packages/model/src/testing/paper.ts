import { PDFiumLibrary } from '@hyzyla/pdfium'
import jsQR from 'jsqr'
import { END_LOOKS, INK, TRAIL_INK } from '../formats/export/svg-parts.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'

const PIXELS_A_MILLIMETRE = 7
const POINTS_A_MILLIMETRE = 72 / 25.4

/** Four bytes a pixel: red, green, blue and alpha. */
export interface Picture {
  readonly width: number
  readonly height: number
  readonly data: Uint8Array
}

export interface PrintedPage {
  readonly text: string
  /** In whole millimetres. */
  readonly size: [number, number]
  readonly picture: Picture
}

/** The pages of a PDF, as Chrome's own reader draws them. */
export async function readPdf(pdf: Uint8Array): Promise<PrintedPage[]> {
  const library = await PDFiumLibrary.init()
  const document = await library.loadDocument(pdf)
  const pages: PrintedPage[] = []
  for (const page of document.pages()) {
    const text = page.getText()
    const picture = await page.render({ scale: PIXELS_A_MILLIMETRE / POINTS_A_MILLIMETRE, render: 'bitmap' })
    const size = [picture.originalWidth, picture.originalHeight].map((points) =>
      Math.round(points / POINTS_A_MILLIMETRE),
    )
    pages.push({ text, size: size as [number, number], picture })
  }
  document.destroy()
  library.destroy()
  return pages
}

/** One of the equal parts of a picture, in reading order. */
export function partOf({ width, height, data }: Picture, place: number, columns: number, rows: number): Picture {
  const part = { width: Math.floor(width / columns), height: Math.floor(height / rows) }
  const [left, top] = [(place % columns) * part.width, Math.floor(place / columns) * part.height]
  const pixels = new Uint8Array(4 * part.width * part.height)
  for (let y = 0; y < part.height; y++) {
    const from = 4 * ((top + y) * width + left)
    pixels.set(data.subarray(from, from + 4 * part.width), 4 * y * part.width)
  }
  return { ...part, data: pixels }
}

export function scanCode({ width, height, data }: Picture): string | null {
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: 'dontInvert' })?.data ?? null
}

function testFor(color: string, tolerance: number): (picture: Picture, x: number, y: number) => boolean {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16))
  return ({ width, data }, x, y) => {
    const at = 4 * (y * width + x)
    return (
      Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue)) <= tolerance
    )
  }
}

/** The least box round the pixels of this colour. */
export function extentOf(
  picture: Picture,
  color: string,
): { left: number; right: number; top: number; bottom: number } {
  const isColor = testFor(color, 6)
  const box = { left: picture.width, right: 0, top: picture.height, bottom: 0 }
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      if (!isColor(picture, x, y)) continue
      Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x + 1) })
      Object.assign(box, { top: Math.min(box.top, y), bottom: y + 1 })
    }
  }
  return box
}

/**
 * Reads a maze of thin walls off a picture, which it lays its grid on by the S and the G alone. `inked` has the cells
 * with a wall through their middle, as # among dots, with one more cell all round. `corridor` is in millimetres.
 */
export function readMaze(picture: Picture, puzzle: Puzzle): { inked: string[]; trail: Position[]; corridor: number } {
  const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()] as Position[]
  const [from, to] = [END_LOOKS.start, END_LOOKS.goal].map(({ color }) => {
    const { left, right, top, bottom } = extentOf(picture, color)
    return { x: (left + right) / 2, y: (top + bottom) / 2 }
  })
  const cell = Math.hypot(to.x - from.x, to.y - from.y) / Math.hypot(goal.x - start.x, goal.y - start.y)
  const has = (test: ReturnType<typeof testFor>, { x, y }: Position): boolean => {
    const [left, top] = [from.x + (x - start.x) * cell, from.y + (y - start.y) * cell].map(Math.floor)
    return [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => test(picture, left + dx, top + dy)))
  }
  const [isWall, isTrail] = [testFor(INK, 110), testFor(TRAIL_INK, 30)]
  const rows = Array.from({ length: puzzle.getHeight() + 2 }, (_, y) =>
    Array.from({ length: puzzle.getWidth() + 2 }, (_, x) => ({ x: x - 1, y: y - 1 })),
  )
  // The letters are in ink too.
  const isMarked = ({ x, y }: Position): boolean => [start, goal].some((end) => Math.hypot(end.x - x, end.y - y) === 0)
  return {
    inked: rows.map((row) => row.map((each) => (!isMarked(each) && has(isWall, each) ? '#' : '.')).join('')),
    trail: rows.flat().filter((each) => has(isTrail, each)),
    corridor: (2 * cell) / PIXELS_A_MILLIMETRE,
  }
}

/** The cells of a reading that have ink and are no wall, or the reverse. A door, where an arrow may be, is passed over. */
export function misprintsIn(inked: readonly string[], puzzle: Puzzle): Position[] {
  const ends = [puzzle.getExplorerPosition(), puzzle.getGoal()] as Position[]
  const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  const isOpen = (x: number, y: number): boolean => puzzle.canEnter({ x, y })
  const cells = inked.flatMap((row, y) => [...row].map((_, x) => ({ x: x - 1, y: y - 1 })))
  const open = cells.filter(({ x, y }) => isOpen(x, y))
  const [top, bottom] = [open[0].y - 1, open[open.length - 1].y + 1]
  return cells.filter(({ x, y }) => {
    // The rows above and below a shape are cropped, so a label or a QR code may be there.
    if (y < top || y > bottom) return false
    const isWall = !isOpen(x, y) && around.some((step) => isOpen(x + step.x, y + step.y))
    const mayBeDoor = ends.some(
      (end) => (end.x === x || end.y === y) && Math.hypot(end.x - x, end.y - y) <= (isWall ? 1 : 2),
    )
    return (isOpen(x, y) || !mayBeDoor) && isWall !== (inked[y + 1][x + 1] === '#')
  })
}
