import { END_MARKS } from './conventions.ts'
import type { Layout } from './layout.ts'
import type { Row } from './symbols.ts'

/** In a smaller maze the characters may pair up by chance. */
const SMALLEST_SIDE = 5

/** Halves a maze that is drawn two characters a cell, as `██  ██` or `# #   #`, to look square in a terminal. */
export function withNarrowCells(layout: Layout): Layout {
  const { rows, notes } = layout
  const width = Math.ceil(layout.width / 2)
  if (rows.length < SMALLEST_SIDE || width < SMALLEST_SIDE) return layout
  const isSpacedOut = hasOnlyPairs(rows, (_, second) => second === ' ')
  if (!isSpacedOut && !hasOnlyPairs(rows, isDoubled)) return layout
  const halved = rows.map((row) => ({ ...row, symbols: halve(row.symbols) }))
  if (!isSpacedOut && (couldBeOurs(rows) || !hasThinParts(halved))) return layout
  return { ok: true, rows: halved, width, notes: [...notes, 'Took every two characters as one cell.'] }
}

function hasOnlyPairs(rows: readonly Row[], test: (first: string, second: string) => boolean): boolean {
  return rows.every(({ symbols }) => {
    for (let x = 0; x < symbols.length; x += 2) if (!test(symbols[x], symbols[x + 1] ?? ' ')) return false
    return typeof symbols === 'string'
  })
}

function isDoubled(first: string, second: string): boolean {
  const isEnd = (mark: string, filler: string): boolean => END_MARKS.has(mark) && (filler === ' ' || filler === '.')
  return first === second || isEnd(first, second) || isEnd(second, first)
}

function halve(symbols: Row['symbols']): string[] {
  const length = Math.ceil(symbols.length / 2)
  return Array.from({ length }, (_, x) => symbols[2 * x + Number(END_MARKS.has(symbols[2 * x + 1]))])
}

/** Our own files have one character a cell, whatever is drawn in them. */
function couldBeOurs(rows: readonly Row[]): boolean {
  return rows.every(({ text }) => /^[#.SG\d]*$/.test(text) && !/SS|GG/.test(text))
}

/** Whether some row and some column are one cell thick. If not, the maze just has wide passages. */
function hasThinParts(rows: readonly Row[]): boolean {
  const differ = (one?: string, other?: string): boolean =>
    one !== undefined && other !== undefined && one !== other && !END_MARKS.has(one) && !END_MARKS.has(other)
  const differsFrom = (dx: number, dy: number): boolean =>
    rows.some(({ symbols }, y) =>
      [...symbols].some((symbol, x) =>
        [-1, 1].every((way) => differ(symbol, rows[y + way * dy]?.symbols[x + way * dx])),
      ),
    )
  return differsFrom(1, 0) && differsFrom(0, 1)
}
