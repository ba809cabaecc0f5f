import type { Font } from 'fontkit'
import { writeMazeLink } from '../formats/link/maze-link.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import type { Box } from '../paper/figure.ts'
import { fittingSize } from '../shapes/shape.ts'
import { counted } from '../words.ts'
import { answerSlots, mazeSlots, PAPER_SIZES } from './layout.ts'
import { carveMazes } from './mazes.ts'
import { type BookletOrder, LEVELS, levelOf, titleOf } from './order.ts'
import { drawAnswer, drawAnswersHeading, drawCover, drawEntry, drawFooter, type Entry } from './pages.ts'
import { Pen } from './pen.ts'
import { missingFrom, typeset } from './typeset.ts'

/** What a booklet needs from the page or the command line. */
export interface Press {
  /** For our own words. */
  readonly font: Font
  /** For the title, best first. */
  readonly titleFonts: readonly Font[]
  /** A PNG of the title, to use in place of the fonts. It fills the title's space. */
  readonly titlePicture?: ArrayBuffer
  /** Where the game is served, ending in a slash. Without it there are no QR codes. */
  readonly base: string | null
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?(share: number): void
}

export interface Booklet {
  readonly ok: true
  readonly pdf: Uint8Array
  readonly pages: number
}

/** The title has these characters, which none of the fonts can draw. */
export interface NoFont {
  readonly ok: false
  readonly missing: readonly string[]
}

/** A title page, the mazes, and their answers. Check the order with `whyNotOrder` first. */
export async function writeBooklet(order: BookletOrder, press: Press): Promise<Booklet | NoFont> {
  const { count, seed, paper, perPage } = order
  const title = titleOf(order)
  const missing = press.titlePicture ? [] : missingFrom(press.titleFonts, title)
  if (missing.length > 0) return { ok: false, missing }

  // Each maze is carved, drawn, and drawn again as an answer.
  let done = 0
  const advance = (): void => press.onProgress?.(++done / (3 * count))
  const slots = { mazes: mazeSlots(paper, perPage), answers: answerSlots(paper, perPage) }
  const firstAnswerPage = 2 + Math.ceil(count / perPage)
  const entries = carveMazes(order, advance).map(({ puzzle, score }, place): Entry => {
    const name = `Maze ${place + 1}`
    const written = press.base === null ? null : writeMazeLink(press.base, { puzzle, title: name })
    const answerPage = firstAnswerPage + Math.floor(place / slots.answers.length)
    return { name, puzzle, level: levelOf(score), link: written?.ok ? written.link : null, answerPage }
  })

  const [shape = 'circle'] = order.shapes
  const page = PAPER_SIZES[paper]
  const pen = new Pen(page, press.font, title)
  pen.addPage('Title page')
  drawCover(pen, page, {
    title: press.titlePicture ?? typeset(title, press.titleFonts),
    subtitle: subtitleOf(entries),
    example: randomPuzzle({ ...fittingSize(shape), generator: 'backtracker', seed, shape }),
    notes: [
      `Find a way from S to G. The answers begin on page ${firstAnswerPage}.`,
      ...(press.base === null ? [] : ['Scan the code beside a maze to play it on a phone.']),
      `Made with Mazemates, from seed ${seed}.`,
    ],
  })

  let pages = 1
  function fillPages(places: readonly Box[], draw: typeof drawEntry, begin: (numbers: string) => void): void {
    for (const [place, entry] of entries.entries()) {
      if (place % places.length === 0) {
        const last = Math.min(count, place + places.length)
        begin(last === place + 1 ? `${last}` : `${place + 1} to ${last}`)
        drawFooter(pen, page, ++pages)
      }
      draw(pen, entry, places[place % places.length])
      advance()
    }
  }
  fillPages(slots.mazes, drawEntry, (numbers) => pen.addPage(`Maze ${numbers}`))
  fillPages(slots.answers, drawAnswer, (numbers) => {
    pen.addPage(`Answers: ${numbers}`)
    drawAnswersHeading(pen)
  })
  return { ok: true, pdf: await pen.finish(), pages }
}

/** It names the levels that were measured. A shape can put those outside the levels that were ordered. */
function subtitleOf(entries: readonly Entry[]): string {
  const [first, last] = [entries[0], entries[entries.length - 1]].map(({ level }) => LEVELS[level].label.toLowerCase())
  const { length } = entries
  return first === last ? counted(length, `${first} maze`) : `${length} mazes, from ${first} to ${last}`
}
