import { findBlock, hasWord, type Line, type RowRules, readCaptions, refuseIfRagged } from './lines.ts'
import { type ImportOptions, type ImportRefusal, quote, type Reading, refuse } from './reading.ts'
import { GOAL_LETTERS, readSymbols, START_LETTERS } from './symbols.ts'
import { isWalledMaze, wallNamedIn } from './wall-digit.ts'

/** The empty separator is for digits with nothing between them. */
export const SEPARATORS = [',', ';', '\t', '|', ' ', ''] as const
export type Separator = (typeof SEPARATORS)[number]

const STARTS = `2${START_LETTERS}`
const GOALS = `3${GOAL_LETTERS}`
const DIGIT_SYMBOLS = new Set(`01${STARTS}${GOALS}`)
const SYMBOLS = new Set([...DIGIT_SYMBOLS, '#', '.'])
const UNKNOWN = '?'

/** A line's fields, without the brackets and quotes of a program's array or a spreadsheet's empty last columns. */
function fieldsOf(text: string, separator: Separator): string[] {
  const bare = text.replace(/^[^=]*=\s*(?=[[{]|np\.array)(np\.array)?/, '').replace(/[}\])];|[[\]{}()"']/g, '')
  const fields = separator === ' ' ? bare.trim().split(/\s+/) : (separator ? bare : bare.trim()).split(separator)
  while (fields.length > 0 && fields[fields.length - 1].trim() === '') fields.pop()
  return fields
}

/** One character for each field. */
function symbolsOf(text: string, separator: Separator): string {
  const known = separator === '' ? DIGIT_SYMBOLS : SYMBOLS
  const symbolOf = (field: string): string => {
    if (known.has(field)) return field
    const trimmed = field.trim()
    // Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00.
    const symbol = /^\d(\.0*)?(e[-+]?0+)?$/i.test(trimmed) ? trimmed[0] : trimmed
    return known.has(symbol) ? symbol : UNKNOWN
  }
  return fieldsOf(text, separator).map(symbolOf).join('')
}

export function matrixRules(separator: Separator): RowRules & { symbolsOf(text: string): string } {
  const seen = new Map<string, string>()
  const symbols = (text: string): string => {
    const found = seen.get(text) ?? symbolsOf(text, separator)
    seen.set(text, found)
    return found
  }
  return {
    symbolsOf: symbols,
    isRow: (text) => symbols(text) !== '' && !symbols(text).includes(UNKNOWN) && !hasWord(separator ? '' : text),
    isDamagedRow(text, neighbor) {
      const row = symbols(text)
      const known = row.replaceAll(UNKNOWN, '').length
      if (isColumnNumbers(fieldsOf(text, separator))) return false
      if (row.length === symbols(neighbor).length && known > 0 && known * 2 >= row.length) return true
      if (hasWord(text)) return false
      const isRowWithOtherSeparator =
        row.length === 1 && text.replace(/[^0-3]/g, '').length === symbols(neighbor).length
      return known * 2 > row.length || (isRowWithOtherSeparator && symbols(neighbor).length > 2 && !/[4-9]/.test(text))
    },
    whyNotRow(text) {
      const column = symbols(text).indexOf(UNKNOWN)
      if (column < 0) return `${quote(text.trim())} lies between rows of the maze.`
      const field = fieldsOf(text, separator)[column].trim()
      const found = field === '' ? 'is empty' : `holds ${quote(field)}`
      return `column ${column + 1} ${found}. A cell is 0 or 1, a start (S or 2) or a goal (G, F or 3).`
    },
  }
}

/** The header that pandas writes: 0, 1, 2, 3, 4… */
function isColumnNumbers(fields: readonly string[]): boolean {
  return fields.length > 4 && fields.every((field, index) => field.trim() === String(index))
}

/** Cells with a separator between them: 0 and 1, or `#` and `.`. */
export function readMatrix(
  allLines: readonly Line[],
  separator: Separator,
  options: ImportOptions,
): Reading | ImportRefusal {
  const rules = matrixRules(separator)
  const lines = allLines.filter(({ text }) => /[^\s,;[\]{}()"]/.test(text))
  const block = findBlock(lines, rules)
  if (!block.ok) return block
  const rows = block.rows.map(({ number, text }) => ({ number, text: rules.symbolsOf(text) }))
  const captions = [...block.captions]
  if (beginsWithSize(rows)) {
    rows.shift()
    captions.unshift(block.rows[0])
  }
  const ragged = refuseIfRagged(rows)
  if (ragged) return ragged

  const has = (pattern: RegExp): boolean => rows.some(({ text }) => pattern.test(text))
  const described = readCaptions(captions.filter((caption) => wallNamedIn([caption]) === undefined))
  const notes = [...described.notes]
  if (has(/[23]/)) notes.push('Took 2 as the start and 3 as the goal.')
  const read = (wall?: 0 | 1): Reading | ImportRefusal => {
    const reading = readSymbols(rows, { walls: `#${wall ?? ''}`, starts: STARTS, goals: GOALS })
    return reading.ok ? { ...reading, ...described, wall, notes } : reading
  }

  if (!has(/[01]/)) return read()
  const wall = options.wall ?? wallNamedIn(captions)
  if (wall !== undefined) return read(wall)
  for (const digit of [1, 0] as const) {
    const reading = read(digit)
    if (!reading.ok) return reading
    if (isWalledMaze(reading))
      return { ...reading, notes: [...notes, `Took ${digit} as the wall: it forms the border.`] }
  }
  return refuse('which-wall', "This file doesn't say whether 0 or 1 is the wall.")
}

/** Whether the first row is really the size. Coursework files often begin with one, and "3 3" also reads as a row. */
function beginsWithSize(rows: readonly Line[]): boolean {
  if (rows.length < 2 || rows[0].text.length === rows[1].text.length) return false
  const width = rows[1].text.length
  const height = rows.length - 1
  return [`${height}`, `${width}${height}`, `${height}${width}`].includes(rows[0].text)
}
