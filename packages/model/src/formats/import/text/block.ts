import { type ImportRefusal, quote, refuseLine, unreadable } from '../reading.ts'
import { COST_DIGITS, END_DIGITS, END_MARKS, LIKELY_WALLS, type Roles } from './conventions.ts'
import { namesSize } from './header.ts'
import { commonest, hasWord, isRule, type Line, numbersIn, withoutFewNumbers } from './lines.ts'
import { countsFrom, extentOf, type Row } from './symbols.ts'

/** A row with how often it has each symbol, and its width, both without the spaces at its sides. */
export interface Tallied extends Row {
  readonly tally: ReadonlyMap<string, number>
  readonly width: number
}

/** What is known of a file before its rows are told from its other lines. */
export interface Drawing {
  readonly lines: readonly Tallied[]
  readonly isSeparated: boolean
  /** The roles that the user or the file gives. */
  readonly named: Roles
  /** The digit that the user takes for the wall, should the maze be drawn with 0 and 1. */
  readonly wallDigit?: 0 | 1
  /** The one or two symbols that most rows are drawn with, other than dots and spaces. */
  readonly scenery: readonly string[]
  /** Whether its cells are digits or have separators. Then 0 and 1 are wall and floor, and 2 and 3 can be the ends. */
  readonly isMatrix: boolean
}

export interface Block {
  readonly ok: true
  readonly rows: readonly Tallied[]
  /** The lines above and below the rows, other than blank ones. */
  readonly captions: readonly Line[]
}

export function survey(rows: readonly Row[], isSeparated: boolean, named: Roles): Drawing {
  const lines = rows.map(tallied)
  const scenery = findScenery(lines, named)
  const isDrawnWith = (symbols: RegExp): boolean => lines.some((line) => symbols.test(line.text) && !hasWord(line))
  const isBare = scenery.length === 0 && isDrawnWith(/^\s*[A-Z]*[0-3]/i) && !isDrawnWith(/\./)
  const isMatrix = isSeparated || isBare || [...scenery, ...named.keys()].some((symbol) => /^[01]$/.test(symbol))
  return { lines, isSeparated, named, scenery, isMatrix }
}

function tallied(row: Row): Tallied {
  const { left, right } = extentOf(row)
  const tally = new Map<string, number>()
  for (let x = left, end = left; x < right; x = end) {
    const symbol = row.symbols[x]
    while (end < right && row.symbols[end] === symbol) end++
    tally.set(symbol, (tally.get(symbol) ?? 0) + end - x)
  }
  return { ...row, tally, width: right - left }
}

/** Ranks symbols by the lines that mix them with others, so that a title's underline counts for nothing. */
function findScenery(all: readonly Tallied[], named: Roles): string[] {
  const lines = withoutFewNumbers(all.filter((line) => line.width > 0 && !hasWord(line) && !isRule(line)))
  const uses = new Map<string, { lines: number; cells: number }>()
  for (const { tally } of lines) {
    for (const [symbol, count] of tally) {
      const use = uses.get(symbol) ?? { lines: 0, cells: 0 }
      uses.set(symbol, { lines: use.lines + Number(tally.size > 1), cells: use.cells + count })
    }
  }
  const isScenery = (symbol: string, { lines: mixed, cells }: { lines: number; cells: number }): boolean => {
    if (named.has(symbol))
      return named.get(symbol) === 'wall' || (named.get(symbol) === 'floor' && (mixed > 1 || !END_MARKS.has(symbol)))
    if (COST_DIGITS.has(symbol)) return false
    if (END_MARKS.has(symbol)) return mixed > 2 && cells > 2 * mixed && cells > 9
    return mixed > 1 || LIKELY_WALLS.has(symbol) || /^[01. ]$/.test(symbol)
  }
  const ranked = [...uses]
    .filter(([symbol, use]) => isScenery(symbol, use))
    .sort(([, a], [, b]) => b.lines - a.lines || b.cells - a.cells)
    .map(([symbol]) => symbol)
  const drawn = ranked.filter((symbol) => symbol !== '.' && symbol !== ' ')
  // Beside dots or spaces, a second symbol is a decoration or a slip, unless it is commoner than they are.
  return drawn.length > 1 && ranked.indexOf(drawn[1]) === 1 ? drawn.slice(0, 2) : drawn.slice(0, 1)
}

/**
 * Finds the rows: everything from the first line that looks like one to the last. A line with a slip in it still looks
 * like a row, so that it is refused later and never dropped unseen.
 */
export function findBlock(drawing: Drawing, digitsAreCosts: boolean): Block | ImportRefusal {
  const filled = drawing.lines.filter(({ width }) => width > 0)
  const likeness = likenessIn(drawing, digitsAreCosts)
  const sure = filled.filter(likeness.isSure)
  // A size above a narrow maze would outvote its rows.
  const voters = sure.length > 1 && numbersIn(sure[0]).length === 2 ? sure.slice(1) : sure
  const width = commonest(
    (voters.length > 0 ? voters : filled).map((line) => line.width),
    (cells) => cells,
  )
  const isRow = (line: Tallied): boolean => !isHeadings(line, digitsAreCosts) && likeness.isRow(line, width)
  const body = withoutHeader(filled, width, isRow, (line) => likeness.isSure(line) && !line.tally.has(' '))

  const rows = body.slice(body.findIndex(isRow), body.findLastIndex(isRow) + 1)
  // A line of unknown symbols that is as wide as the rest is a row, which the user may be able to explain.
  const isRemark = (line: Tallied): boolean => hasWord(line) || line.width !== width
  const stray = rows.find((line) => !isRow(line) && isRemark(line) && likeness.groundIn(line) * 4 < filledIn(line))
  if (stray) return refuseLine(stray, `${quote(stray.text.trim())} lies between rows of the maze.`)
  const isInBlock = new Set(rows)
  const captions = filled.filter((line) => !isInBlock.has(line))
  if (filled.length === 0) return unreadable('This file has no rows of a maze.')
  const remarks = rows.length > 0 ? captions.filter((line) => numbersIn(line).length === 0) : captions
  if (rows.length < 3 && remarks.length > rows.length) return refuseAsNoMaze(remarks[0])
  return { ok: true, rows, captions }
}

function refuseAsNoMaze(line: Line): ImportRefusal {
  return refuseLine(
    line,
    `${quote(line.text.trim())} is not a row of a maze. Draw walls with # and floor with dots or spaces, or use 0 and 1.`,
  )
}

interface Likeness {
  /** How many of the line's symbols are wall or floor, not counting spaces. */
  groundIn(line: Tallied): number
  /** Whether every symbol is one that the maze could have. */
  isSure(line: Tallied): boolean
  isRow(line: Tallied, width: number): boolean
}

function likenessIn({ scenery, named, isSeparated, isMatrix }: Drawing, digitsAreCosts: boolean): Likeness {
  const ground = new Set([...scenery, '.', ...(isMatrix ? '01' : ''), ...(isSeparated ? '#' : '')])
  if (digitsAreCosts) for (const symbol of ['#', '0', '1', ...COST_DIGITS.keys()]) ground.add(symbol)
  for (const [symbol, role] of named) if (symbol !== ' ' && (role === 'wall' || role === 'floor')) ground.add(symbol)
  const ends = [...END_MARKS.keys(), ...named.keys(), ...(isMatrix ? END_DIGITS.keys() : [])]
  const known = new Set([...ground, ...ends].filter((symbol) => symbol !== ' '))
  const count = ({ tally }: Tallied, symbols: ReadonlySet<string>): number =>
    [...tally].reduce((sum, [symbol, times]) => sum + (symbols.has(symbol) ? times : 0), 0)

  const isWords = (line: Tallied): boolean => hasWord(line) && !scenery.some((symbol) => line.tally.has(symbol))
  const isNumbering = ({ text }: Tallied): boolean => !digitsAreCosts && /^#\d\d?$/.test(text)
  const isSure = (line: Tallied): boolean =>
    count(line, known) === filledIn(line) && !isWords(line) && !isNumbering(line)
  return {
    groundIn: (line) => count(line, ground),
    isSure,
    isRow(line, width) {
      if (isSure(line)) return true
      const fitting = count(line, isSeparated ? known : ground)
      const isAsWide = line.width === width
      if (isNumbering(line)) return isAsWide && scenery[0] === '#'
      if (hasWord(line)) return isAsWide && fitting * 2 + Number(isSeparated) > filledIn(line)
      if (fitting * 2 > filledIn(line)) return true
      // "S99G" among walls and dots is a row with costs.
      if (isAsWide) return fitting > 0 || (count(line, known) > 0 && /^[\dSGsg]+$/.test(line.text.trim()))
      // A row may also have another separator than the rest.
      const symbols = isSeparated && line.width === 1 ? line.text.trim().split(/[\s,;|]+/) : []
      return width > 2 && symbols.length === width && symbols.every((symbol) => known.has(symbol))
    },
  }
}

function filledIn({ width, tally }: Tallied): number {
  return width - (tally.get(' ') ?? 0)
}

/** A table's headings, such as 0, 1, 2, 3, 4… Those that count from 1 could be costs. */
function isHeadings({ symbols, width }: Tallied, digitsAreCosts: boolean): boolean {
  const firsts = digitsAreCosts ? ['0', 'A'] : ['0', '1', 'A']
  return typeof symbols !== 'string' && firsts.some((first) => countsFrom(first, symbols.slice(0, Math.min(width, 26))))
}

/**
 * Leaves out the lines of numbers above and below the grid. A line such as `1 1` could be a row cut short, so it only
 * goes if one beside it could not, or if one of them gives the size of the rest.
 */
function withoutHeader(
  lines: readonly Tallied[],
  width: number,
  isRow: (line: Tallied) => boolean,
  couldBeCutShort: (line: Tallied) => boolean,
): Tallied[] {
  const isNumbers = (line: Tallied): boolean => {
    const { length } = numbersIn(line)
    const isSplitOtherwise = line.width === 1 && length === width && width > 2
    return length > 0 && length <= 6 && !isSplitOtherwise && (line.width !== width || line.tally.has(' '))
  }
  const isGrid = (line: Tallied): boolean => isRow(line) && !isNumbers(line)
  const first = lines.findIndex(isGrid)
  const end = lines.findLastIndex(isGrid) + 1
  if (first < 0) return [...lines]
  const [above, below] = [lines.slice(0, first).filter(isNumbers), lines.slice(end).filter(isNumbers)]
  const hasSize = [...above, ...below].some((line) => namesSize(numbersIn(line), { width, height: end - first }))
  // A file is cut off at its end, so a first row is hardly ever short by more than half.
  const isTopRow = (line: Tallied): boolean => couldBeCutShort(line) && line.width * 2 + 1 >= width
  const header = new Set([
    ...(hasSize || !above.every(isTopRow) ? above : []),
    ...(hasSize || !below.every(couldBeCutShort) ? below : []),
  ])
  return lines.filter((line) => !header.has(line))
}
