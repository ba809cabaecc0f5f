import { encode } from 'uqr'
import { cornersOf, PALE_INK, pathOf, TRAIL_INK } from '../formats/export/svg-parts.ts'
import type { Size } from '../maze.ts'
import { type Box, figureOf, pathThrough } from '../paper/figure.ts'
import type { Puzzle } from '../puzzle.ts'
import { divideSlot, MARGIN } from './layout.ts'
import { LEVEL_NAMES, LEVELS, type LevelName } from './order.ts'
import type { Pen } from './pen.ts'
import { baselineOf, TITLE_SPACE } from './title-lines.ts'
import { type SetTitle, widthOf } from './typeset.ts'

// Every length here is in millimetres.

/** The side of a QR code's smallest square. A phone reads this from about 15 cm. */
const SMALLEST_MODULE = 0.5
const SMALLEST_CODE = 21
const SMALL_PRINT = { size: 3, color: PALE_INK }
const UNEARNED_PIP = '#d5dbd8'

/** One of a booklet's mazes. */
export interface Entry {
  readonly name: string
  readonly puzzle: Puzzle
  readonly level: LevelName
  readonly link: string | null
  readonly answerPage: number
}

export interface Cover {
  /** Set in type, or a PNG that fills the title's space. */
  readonly title: SetTitle | ArrayBuffer
  readonly subtitle: string
  readonly example: Puzzle
  readonly notes: readonly string[]
}

export function drawCover(pen: Pen, page: Size, { title, subtitle, example, notes }: Cover): void {
  const middle = page.width / 2
  const space = { ...TITLE_SPACE, x: middle - TITLE_SPACE.width / 2, y: 20 }
  if (title instanceof ArrayBuffer) pen.picture(title, space)
  else drawTitle(pen, title, space)
  pen.text(subtitle, { x: middle, y: 94 }, { size: 6.5, color: PALE_INK, align: 'middle' })
  drawMaze(pen, example, { x: middle - 60, y: 108, width: 120, height: page.height - 180 }, true)
  const foot = page.height - MARGIN
  pen.text('This book belongs to', { x: middle - 18, y: foot - 38 }, { size: 5, align: 'right' })
  pen.ink({ path: `M${middle - 15} ${foot - 37.5}h80`, color: PALE_INK, pen: 0.25 })
  for (const [place, note] of notes.entries()) {
    const y = foot - 6 * (notes.length - 1 - place)
    pen.text(note, { x: middle, y }, { size: 3.6, color: PALE_INK, align: 'middle' })
  }
}

function drawTitle(pen: Pen, { size, lines }: SetTitle, space: Box): void {
  for (const [place, runs] of lines.entries()) {
    const y = space.y + baselineOf(place, lines.length, size)
    let x = space.x + (space.width - widthOf(runs) * size) / 2
    for (const { text, font, width } of runs) {
      pen.text(text, { x, y }, { size, font })
      x += width * size
    }
  }
}

export function drawEntry(pen: Pen, { name, puzzle, level, link, answerPage }: Entry, slot: Box): void {
  const code = link === null ? null : encode(link, { ecc: 'L', boostEcc: true, border: 0 })
  const parts = divideSlot(slot, code ? Math.max(SMALLEST_CODE, code.size * SMALLEST_MODULE) : 0)
  const { x, y } = parts.label
  pen.text(name, { x, y: y + 5 }, { size: 6.5 })
  for (const [place, each] of LEVEL_NAMES.entries()) {
    const color = LEVELS[each].least <= LEVELS[level].least ? TRAIL_INK : UNEARNED_PIP
    pen.disc({ x: x + 1.1 + 3 * place, y: y + 9 }, 1.1, color)
  }
  pen.text(LEVELS[level].label, { x: x + 16, y: y + 10.2 }, { size: 3.6 })
  pen.text(`Answer on page ${answerPage}`, { x, y: y + 15 }, SMALL_PRINT)

  if (code && link) {
    const modules = code.data.flat()
    const path = pathOf({ width: code.size, height: code.size }, (module) => modules[module])
    pen.scaled(parts.code, parts.code.width / code.size, () => pen.ink({ path, color: '#000000' }))
    pen.link(parts.code, link)
  }
  drawMaze(pen, puzzle, parts.maze, false)
}

export function drawAnswersHeading(pen: Pen): void {
  pen.text('Answers', { x: MARGIN, y: MARGIN + 6 }, { size: 8 })
}

export function drawAnswer(pen: Pen, { name, puzzle }: Entry, slot: Box): void {
  pen.text(name, { x: slot.x + slot.width / 2, y: slot.y + 3 }, { size: 4, align: 'middle' })
  drawMaze(pen, puzzle, { ...slot, y: slot.y + 4.5, height: slot.height - 4.5 }, true)
}

export function drawFooter(pen: Pen, page: Size, number: number): void {
  const y = page.height - MARGIN
  pen.text('Mazemates', { x: MARGIN, y }, SMALL_PRINT)
  pen.text(`Page ${number}`, { x: page.width - MARGIN, y }, { ...SMALL_PRINT, align: 'right' })
}

/** As large as fits, in the middle of its space. */
function drawMaze(pen: Pen, puzzle: Puzzle, space: Box, isSolved: boolean): void {
  const { box, scale, inks, ends, trailPen } = figureOf(puzzle, space)
  const origin = {
    x: space.x + space.width / 2 - (box.x + box.width / 2) * scale,
    y: space.y + space.height / 2 - (box.y + box.height / 2) * scale,
  }
  const trail = isSolved && puzzle.clone().solve({ search: 'bfs' })
  pen.scaled(origin, scale, () => {
    for (const ink of inks) pen.ink(ink)
    if (trail) pen.ink({ path: pathThrough(cornersOf(trail)), color: TRAIL_INK, pen: trailPen })
    for (const { x, y, radius, color, letter } of ends) {
      pen.disc({ x: x + 0.5, y: y + 0.5 }, radius, color)
      pen.text(letter, { x: x + 0.5, y: y + 0.5 + 0.48 * radius }, { size: 1.4 * radius, align: 'middle' })
    }
  })
}
