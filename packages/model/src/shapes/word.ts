import type { Font, Glyph } from 'fontkit'
import { bidi, embeddingOf, mirrorBrackets } from '../lettering/directions.ts'
import { nameCharacters } from '../lettering/name-characters.ts'
import type { Size } from '../maze.ts'
import type { Position } from '../position.ts'
import { type Drawn, fitsLimits, LETTER_HEIGHTS, MOST_CHARACTERS, silhouetteOf } from './silhouette.ts'
import { type Corner, outlined } from './template.ts'

// These are shares of a capital's height.
/** Added between letters, so that they stay apart in the smallest maze. */
const LETTER_GAP = 0.14
/** Between the ink of one line and of the next. */
const LINE_GAP = 0.45
/** How far the dot of an i or a j is raised. The walls round it would close the font's own gap. */
const DOT_RISE = 0.14
const DOTTED = /[ijіјį]/

/** The proportions that several words are fitted to, unless a size is given. */
const USUAL_ROOM: Size = { width: 5, height: 2 }
/** A curve is drawn as this many straight pieces. */
const CURVE_PIECES = 4

/** In the font's units, with y growing downward. */
interface Bounds {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

interface Letter {
  readonly contours: readonly (readonly Corner[])[]
  readonly isRightToLeft: boolean
}

/**
 * Sets some words in this font, on as many lines as makes them biggest in a maze with the proportions of `room`.
 * A character that the font lacks is refused by name.
 */
export function drawWord(typed: string, font: Font, room: Size = USUAL_ROOM): Drawn {
  // A variation selector only asks for the coloured or the plain look of the symbol before it.
  const text = typed
    .normalize()
    .replace(/[\ufe0e\ufe0f]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
  const message = whyNotText(text, font)
  if (message) return { ok: false, message }
  const letterHeight = font.glyphForCodePoint('H'.charCodeAt(0)).bbox.maxY
  const fits = (bounds: Bounds, pixels: number): boolean => fitsLimits(sizeOf(bounds, pixels / letterHeight))
  const roomTaken = (bounds: Bounds): number => {
    const { width, height } = sizeOf(bounds, 1)
    return Math.max(width / room.width, height / room.height)
  }
  const settings = lineBreaksOf(text).map((lines) => setLines(lines, font, letterHeight))
  if (settings[0].length === 0) return { ok: false, message: 'Type a word, with a character that shows.' }
  const [best] = settings
    .map((letters) => ({ letters, bounds: boundsOf(letters) }))
    .filter(({ bounds }) => fits(bounds, LETTER_HEIGHTS.least))
    .sort((a, b) => roomTaken(a.bounds) - roomTaken(b.bounds))
  if (!best) return { ok: false, message: 'This is too long to draw. Leave out a few characters.' }

  let pixels: number = LETTER_HEIGHTS.most
  while (!fits(best.bounds, pixels)) pixels--
  const { inked, size, start, goal } = paint(best.letters, pixels / letterHeight)
  return { ok: true, shape: { ...silhouetteOf(size, inked), word: { text, letterHeight: pixels, start, goal } } }
}

function whyNotText(text: string, font: Font): string | null {
  const characters = [...text]
  if (characters.length > MOST_CHARACTERS) {
    return `A word can have at most ${MOST_CHARACTERS} characters, and this has ${characters.length}.`
  }
  const isDrawn = (character: string): boolean =>
    font.hasGlyphForCodePoint(character.codePointAt(0) as number) && !/\p{Bidi_Control}/u.test(character)
  const lacking = characters.filter((character) => !isDrawn(character))
  if (lacking.length === 0) return null
  const scripts =
    'Latin, Greek, Cyrillic, Armenian, Georgian, Hebrew and Arabic letters can, and digits and many symbols'
  return `${nameCharacters(lacking)} cannot be drawn. ${scripts}.`
}

/** The ways to break the text into lines at its spaces: one for each length that a line might be held to. */
function lineBreaksOf(text: string): string[][] {
  const ways = new Set([text])
  for (let length = text.length - 1; length > 0; length--) {
    ways.add(text.replace(new RegExp(`(.{1,${length}}|\\S+)( |$)`, 'g'), '$1\n').trim())
  }
  return [...ways].map((way) => way.split('\n'))
}

/** The letters in the order in which they are read, with the lines centred under each other. */
function setLines(lines: readonly string[], font: Font, letterHeight: number): Letter[] {
  let top = 0
  return lines.flatMap((line) => {
    const letters = setLine(line, font, letterHeight)
    if (letters.length === 0) return []
    const bounds = boundsOf(letters)
    const [across, down] = [-(bounds.left + bounds.right) / 2, top - bounds.top]
    top = bounds.bottom + down + LINE_GAP * letterHeight
    return letters.map((letter) => ({ ...letter, contours: moved(letter.contours, across, down) }))
  })
}

/** Lays out each run of one direction, from the left. Spaces take their room, and are left out. */
function setLine(line: string, font: Font, letterHeight: number): Letter[] {
  const embedding = embeddingOf(line)
  const runs: { from: number; to: number; level: number }[] = []
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const run = runs.at(-1)
    const level = embedding.levels[index]
    if (run?.level === level) Object.assign(run, { from: Math.min(run.from, index), to: Math.max(run.to, index) })
    else runs.push({ from: index, to: index, level })
  }
  let x = 0
  const laidOut = runs.map(({ from, to, level }) => {
    const isRightToLeft = level % 2 === 1
    const text = line.slice(from, to + 1)
    const run = font.layout(
      isRightToLeft ? mirrorBrackets(text) : text,
      { liga: false, kern: false },
      null,
      null,
      isRightToLeft ? 'rtl' : 'ltr',
    )
    const letters = run.glyphs.map((glyph, place): Letter => {
      const { xAdvance, xOffset, yOffset } = run.positions[place]
      const contours = moved(contoursOf(glyph, letterHeight), x + xOffset, -yOffset)
      // An accent sits on its letter, a space is wide enough, and Arabic letters join.
      const needsGap = xAdvance > 0 && contours.length > 0 && run.script !== 'arab'
      x += xAdvance + (needsGap ? LETTER_GAP * letterHeight : 0)
      return { contours, isRightToLeft }
    })
    return { from, letters: isRightToLeft ? letters.reverse() : letters }
  })
  return laidOut
    .sort((a, b) => a.from - b.from)
    .flatMap(({ letters }) => letters.filter(({ contours }) => contours.length > 0))
}

function moved(contours: Letter['contours'], across: number, down: number): Corner[][] {
  return contours.map((contour) => contour.map(([x, y]) => [x + across, y + down]))
}

function boundsOf(letters: readonly Letter[]): Bounds {
  const corners = letters.flatMap(({ contours }) => contours.flat())
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)]
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) }
}

/** In pixels, at `scale` pixels to the font's unit. */
function sizeOf({ left, top, right, bottom }: Bounds, scale: number): Size {
  const side = (length: number): number => Math.max(1, Math.round(length * scale))
  return { width: side(right - left), height: side(bottom - top) }
}

function paint(
  letters: readonly Letter[],
  scale: number,
): { size: Size; inked: Uint8Array; start: Position; goal: Position } {
  const whole = boundsOf(letters)
  const size = sizeOf(whole, scale)
  const inked = new Uint8Array(size.width * size.height)
  const boxes = letters.map((letter) => {
    const bounds = boundsOf([letter])
    const [left, right] = [bounds.left, bounds.right].map((x) => Math.round((x - whole.left) * scale))
    const [top, bottom] = [bounds.top, bounds.bottom].map((y) => Math.round((y - whole.top) * scale))
    const ink = outlined(letter.contours)
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        if (ink(whole.left + (x + 0.5) / scale, whole.top + (y + 0.5) / scale)) {
          inked[y * size.width + x] = 1
        }
      }
    }
    const [begins, ends] = letter.isRightToLeft ? [right, left] : [left, right]
    return { start: { x: begins, y: top }, goal: { x: ends, y: bottom } }
  })
  return { size, inked, start: boxes[0].start, goal: boxes[boxes.length - 1].goal }
}

/** With y growing downward. A TrueType glyph has only straight lines and quadratic curves. */
function contoursOf({ path, codePoints }: Glyph, letterHeight: number): Corner[][] {
  const contours: Corner[][] = []
  for (const { command, args } of path.scale(1, -1).commands) {
    const [x, y, toX, toY] = args
    if (command === 'moveTo') contours.push([])
    const contour = contours[contours.length - 1]
    if (command === 'moveTo' || command === 'lineTo') contour.push([x, y])
    if (command !== 'quadraticCurveTo') continue
    const [fromX, fromY] = contour[contour.length - 1]
    for (let piece = 1; piece <= CURVE_PIECES; piece++) {
      const [done, left] = [piece / CURVE_PIECES, 1 - piece / CURVE_PIECES]
      const along = (from: number, control: number, to: number): number =>
        left * left * from + 2 * left * done * control + done * done * to
      contour.push([along(fromX, x, toX), along(fromY, y, toY)])
    }
  }
  if (!DOTTED.test(String.fromCodePoint(...codePoints))) return contours
  const isDot = (contour: Corner[]): boolean => contour.every(([, y]) => y < -letterHeight / 2)
  return contours.flatMap((contour) => moved([contour], 0, isDot(contour) ? -DOT_RISE * letterHeight : 0))
}
