import { findBlock, hasWord, isBlank, type Line, type RowRules, readCaptions, refuseIfRagged } from './lines.ts'
import { type ImportRefusal, quote, type Reading } from './reading.ts'
import { GOAL_LETTERS, type Legend, readSymbols, START_LETTERS } from './symbols.ts'

/** One way to draw a maze with a character a cell. */
export interface Dialect extends Legend {
  readonly floors: string
}

const PACMAN: Dialect = { walls: '%', starts: 'Pp', goals: '.', floors: ' oOGg1234' }

/** Where two dialects fit a file equally well, the earlier wins. */
export const DIALECTS: readonly Dialect[] = [
  ...[...'#%█@X*'].map((walls) => ({ walls, starts: START_LETTERS, goals: GOAL_LETTERS, floors: '. ' })),
  PACMAN,
]

export function gridRules({ walls, starts, goals, floors }: Dialect): RowRules {
  const unknownSymbol = new RegExp(`[^${walls}${starts}${goals}${floors}]`, 'u')
  const isScenery = (symbol: string): boolean => symbol === walls || symbol === '.'
  return {
    isRow: (text) =>
      !unknownSymbol.test(text.trim()) &&
      (text.includes(walls) || !(hasWord(text) || /\d/.test(text) || isBlank(text))),
    isDamagedRow(text, neighbor) {
      const symbols = [...text.replaceAll(' ', '')]
      const scenery = symbols.filter(isScenery).length
      const sameLength = text.trim().length === neighbor.trim().length
      if (scenery * 2 > symbols.length) return sameLength || !hasWord(text)
      return scenery > 0 && sameLength && !hasWord(text)
    },
    whyNotRow(text) {
      const found = unknownSymbol.exec(text.trim())
      if (!found) return `${quote(text.trim())} lies between rows of the maze.`
      const column = text.length - text.trimStart().length + found.index + 1
      return `${quote(found[0])} in column ${column} is not a wall (${walls}), floor, start or goal.`
    },
  }
}

/** Reads a maze drawn with one character a cell, as in our files and those of CS50, Pacman and Advent of Code. */
export function readCharacterGrid(lines: readonly Line[], likeliest: Dialect): Reading | ImportRefusal {
  const dialect = likeliest.walls === '%' && isPacman(lines) ? PACMAN : withFloorOf(lines, likeliest)
  const block = findBlock(lines, gridRules(dialect))
  if (!block.ok) return block
  const isDotted = block.rows.some(({ text }) => text.includes('.')) && !block.rows.some(hasInnerSpace)
  const layout = dialect === PACMAN || isDotted ? trimRows(block.rows) : alignRows(block.rows, lines, dialect)
  if (!layout.ok) return layout
  const reading = readSymbols(layout.rows, dialect)
  if (!reading.ok) return reading
  const captions = readCaptions(block.captions)
  return { ...reading, ...captions, notes: [...captions.notes, ...layout.notes] }
}

/** In Pacman a dot is a goal, and elsewhere it is floor. */
function isPacman(lines: readonly Line[]): boolean {
  const rows = lines.filter(({ text }) => text.trim().startsWith('%') && text.trim().endsWith('%'))
  return rows.some(({ text }) => /p/i.test(text)) && !rows.some(({ text }) => /[sabef]/i.test(text) && !hasWord(text))
}

/** If the rows with walls use only spaces for floor, dots are not floor, so a line of dots is not taken for a row. */
function withFloorOf(lines: readonly Line[], dialect: Dialect): Dialect {
  const { isRow } = gridRules(dialect)
  const walled = lines.filter(({ text }) => text.includes(dialect.walls) && isRow(text))
  const onlySpaces = walled.some(hasInnerSpace) && !walled.some(({ text }) => text.includes('.'))
  return onlySpaces ? { ...dialect, floors: ' ' } : dialect
}

function hasInnerSpace({ text }: Line): boolean {
  return text.trim().includes(' ')
}

type Layout = { ok: true; rows: Line[]; notes: string[] } | ImportRefusal

/** For files in which no row begins or ends with a space: trims each row, and requires all to be equally long. */
function trimRows(rows: readonly Line[]): Layout {
  const trimmed = rows.map(({ number, text }) => ({ number, text: text.trim() }))
  return refuseIfRagged(trimmed) ?? { ok: true, rows: trimmed, notes: [] }
}

/** For files in which a space is floor: the maze is the smallest rectangle around what is drawn. Rows may be short. */
function alignRows(drawn: readonly Line[], lines: readonly Line[], { walls }: Dialect): Layout {
  const left = Math.min(...drawn.map(({ text }) => text.length - text.trimStart().length))
  const right = Math.max(...drawn.map(({ text }) => text.trimEnd().length))
  const isWalledIn = drawn.every(({ text }) => text[left] === walls && text[right - 1] === walls)
  // A line of spaces exactly as wide as the maze is an open row, unless every other row has a wall at each end.
  const isOpenRow = ({ text }: Line): boolean => !isWalledIn && text.length === right && /^ +$/.test(text)
  const isDrawn = new Set(drawn)
  const first = drawn[0].number - 1
  const last = drawn[drawn.length - 1].number + 1
  const rows = lines.filter(
    (line) => isDrawn.has(line) || (line.number >= first && line.number <= last && isOpenRow(line)),
  )

  const notes: string[] = []
  const short = rows.find(({ text }) => text.length < right)
  if (short) notes.push(`Took the missing ends of short rows as open, first on line ${short.number}.`)
  const openRow = rows.find((row) => !isDrawn.has(row))
  if (openRow) notes.push(`Took the spaces on line ${openRow.number} as an open row.`)
  if (!isWalledIn && (left > 0 || rows.every(({ text }) => text.length > right))) {
    notes.push('Left out the spaces that every row has at its side.')
  }
  return { ok: true, rows: rows.map(({ number, text }) => ({ number, text: text.slice(left, right) })), notes }
}
