import { cellCount, type ImportRefusal, quote, refuseLine } from '../reading.ts'
import type { Block, Drawing, Tallied } from './block.ts'
import { andMore, commonest, numbersIn } from './lines.ts'
import { extentOf, type Row } from './symbols.ts'

/** The rows without their margins. One that is shorter than `width` is open to its end. */
export interface Layout {
  readonly ok: true
  readonly rows: readonly Row[]
  readonly width: number
  readonly notes: readonly string[]
  /** Whether a blank line could as well have been taken the other way. */
  readonly isUncertain?: boolean
}

/** For a maze whose floor is drawn: all rows must be equally long. */
export function layOutDrawn({ rows: drawn }: Block, drawing: Drawing): Layout | ImportRefusal {
  // An empty first field is a missing cell, but spaces before characters are only indentation.
  const margin = Math.min(...drawn.map((row) => extentOf(row).left))
  const rows = drawn.map((row) => {
    const { left, right } = extentOf(row)
    return cut(row, drawing.isSeparated ? margin : left, right)
  })
  const width = commonest(rows.map(({ symbols }) => symbols.length))
  const odd = rows.find(({ symbols }) => symbols.length !== width)
  const usual = rows.find(({ symbols }) => symbols.length === width)
  if (odd?.symbols.length === 1 && odd.symbols[0].length > 2) {
    return refuseLine(odd, `column 1 holds ${quote(odd.symbols[0])}. Put the same separator between all cells.`)
  }
  if (odd && usual) {
    return refuseLine(odd, `this row has ${cellCount(odd.symbols.length)}, but line ${usual.number} has ${width}.`)
  }
  const blanks = blanksAmong(drawn, drawing)
  const seam = blanks.find((blank) => liesBetweenWalls(blank, drawn))
  // Elsewhere a line of spaces is an open row, so it may have been meant as one.
  const spaces = blanks.find(({ text }) => /^ +$/.test(text))
  const blank = seam ?? spaces ?? blanks[0]
  const advice = seam ? ' If a second maze begins there, give it a file of its own.' : ''
  const notes = blank ? [`Left out line ${blank.number}, which is blank.${advice}`] : []
  return { ok: true, rows, width, notes, isUncertain: Boolean(seam ?? spaces) }
}

/** Whether the rows above and below could both be an outer wall: one symbol, but for two gaps at most. */
function liesBetweenWalls(blank: Row, rows: readonly Tallied[]): boolean {
  const next = rows.findIndex(({ number }) => number > blank.number)
  const isWall = ({ tally, width }: Tallied): boolean => width > 4 && Math.max(...tally.values()) >= width - 2
  return next > 2 && next < rows.length - 2 && isWall(rows[next - 1]) && isWall(rows[next])
}

/** In a smaller maze every second column may be open by chance. */
const SMALLEST_SPACED_OUT = 5

/** Takes out the space after each cell, where spaces are the floor too, as in `# #   #`. */
export function withoutSpacing(layout: Layout): Layout {
  const width = Math.ceil(layout.width / 2)
  const isSpacedOut = ({ symbols }: Row): boolean => typeof symbols === 'string' && /^(. )*.?$/.test(symbols)
  if (Math.min(width, layout.rows.length) < SMALLEST_SPACED_OUT || !layout.rows.every(isSpacedOut)) return layout
  const rows = layout.rows.map((row) => ({ ...row, symbols: [...row.symbols].filter((_, x) => x % 2 === 0) }))
  return { ...layout, rows, width, notes: [...layout.notes, 'Took every two characters as one cell.'] }
}

/** The rows with the spaces at their sides as cells. Null unless spaces fill every row up to one length. */
export function withMargins({ rows }: Layout, { lines }: Drawing): Layout | null {
  const numbers = new Set(rows.map(({ number }) => number))
  const whole = lines.filter(({ number }) => numbers.has(number))
  const width = whole[0].symbols.length
  if (!whole.every(({ symbols }) => symbols.length === width && symbols[width - 1] === ' ')) return null
  return {
    ok: true,
    rows: whole,
    width,
    notes: ['Took the spaces at the sides as floor, since the only trail leads through them.'],
  }
}

/** For a maze whose floor is spaces: it is the smallest rectangle round what is drawn, unless a header gives its size. */
export function layOutSpaced(block: Block, drawing: Drawing): Layout {
  const drawn = block.rows
  const extents = drawn.map(extentOf)
  let left = Math.min(...extents.map(({ left }) => left))
  let right = Math.max(...extents.map(({ right }) => right))
  const [wall] = drawing.scenery
  const isWalledIn = drawn.every(({ symbols }) => symbols[left] === wall && symbols[right - 1] === wall)
  const size = block.captions.map(numbersIn).find(({ length }) => length === 2) ?? []
  const blanks = chooseOpenRows(block, drawing, { left, right, isWalledIn, size })
  const rows = [...drawn, ...blanks.open].sort((a, b) => a.number - b.number)

  const notes: string[] = []
  const namedWidth = size[0] === rows.length ? size[1] : size[1] === rows.length ? size[0] : 0
  if (!isWalledIn && namedWidth > right - left && namedWidth >= right && namedWidth <= right + 1) {
    left = 0
    right = namedWidth
  } else if (!isWalledIn && !drawing.isSeparated && (left > 0 || rows.every(({ symbols }) => symbols.length > right))) {
    notes.push('Left out the spaces that every row has at its side.')
  }
  const short = drawn.find(({ symbols }) => symbols.length < right)
  if (short) notes.unshift(`Took the missing ends of short rows as open, first on line ${short.number}.`)
  const width = right - left
  return {
    ok: true,
    rows: rows.map((row) => cut(row, left, right)),
    width,
    notes: [...notes, ...blanks.notes],
    isUncertain: blanks.isUncertain,
  }
}

interface Outline {
  readonly left: number
  readonly right: number
  /** Whether every drawn row has a wall at each end. */
  readonly isWalledIn: boolean
  /** The first pair of numbers above or below the rows. */
  readonly size: readonly number[]
}

interface OpenRows {
  readonly open: readonly Row[]
  readonly notes: readonly string[]
  readonly isUncertain: boolean
}

/** Which blank lines are open rows. An editor may have trimmed one to nothing, so each choice gets a note. */
function chooseOpenRows({ rows }: Block, drawing: Drawing, outline: Outline): OpenRows {
  const { left, right, isWalledIn, size } = outline
  const inside = blanksAmong(rows, drawing)
  const beside = [rows[0], rows[rows.length - 1]].flatMap((edge, side) =>
    runFrom(edge, side ? 1 : -1, drawing, ({ width, symbols }) => width === 0 && symbols.length === right),
  )
  const width = right - left
  const fitsSize = (extra: number): boolean => size.includes(width) && size[0] + size[1] === width + rows.length + extra
  const isSizeGiven = fitsSize(0) || fitsSize(inside.length)
  const keepsSpaces = rows.some(({ text }) => text.endsWith(' '))
  // Squares with walls between them make an odd number of rows and of columns.
  const isWhole = (height: number): boolean => width % 2 === 1 && height % 2 === 1
  const isFull = (blank: Row): boolean => blank.symbols.length >= right
  const isOpen = (blank: Row): boolean => {
    if (isSizeGiven) return !fitsSize(0)
    if (isFull(blank))
      return !(isWalledIn && inside.length === 1 && isWhole(rows.length) && isUnderTopWall(blank, rows))
    return !keepsSpaces && (!isWalledIn || (isWhole(rows.length + inside.length) && !isWhole(rows.length)))
  }
  const open = [...inside.filter(isOpen), ...(fitsSize(beside.length) || !(isWalledIn || fitsSize(0)) ? beside : [])]
  const isKept = new Set(open)
  const dropped = [...inside, ...beside].filter((blank) => !isKept.has(blank))
  const notes = [
    ...open.slice(0, 1).map((row) => {
      const what = isFull(row) ? 'the spaces on line' : 'the blank line'
      return `Took ${what} ${row.number}${andMore(open)} as an open row.`
    }),
    ...dropped.slice(0, 1).map(({ number }) => {
      return `Left out the blank line ${number}${andMore(dropped)}. For an open row, write the maze's size above it, as in "${width} ${rows.length + open.length + dropped.length}".`
    }),
  ]
  return { open, notes, isUncertain: !isSizeGiven && inside.some((blank) => !isFull(blank) || !isKept.has(blank)) }
}

/** A stray line there would cut the wall off the maze. */
function isUnderTopWall(blank: Row, [top, next]: readonly Tallied[]): boolean {
  return blank.number < next.number && top.tally.size === 1
}

/** The blank lines between the first row and the last. Those that only double-space the file don't count. */
function blanksAmong(rows: readonly Tallied[], { lines }: Drawing): Tallied[] {
  const among = lines.slice(lines.indexOf(rows[0]), lines.indexOf(rows[rows.length - 1]))
  const blanks = among.filter(({ width }) => width === 0)
  const isDoubleSpaced = rows.length > 2 && among.every((line, at) => line.width === 0 || among[at + 1]?.text === '')
  return isDoubleSpaced ? blanks.filter(({ text }) => text !== '') : blanks
}

/** The lines next to `edge` in one direction, for as long as they pass the test. */
function runFrom(edge: Tallied, step: number, { lines }: Drawing, test: (line: Tallied) => boolean): Tallied[] {
  const run: Tallied[] = []
  for (let at = lines.indexOf(edge) + step; lines[at]?.text && test(lines[at]); at += step) run.push(lines[at])
  return run
}

function cut({ number, text, symbols }: Row, left: number, right: number): Row {
  return { number, text, symbols: symbols.slice(left, right) }
}
