import { hasWord, type Line, type RowRules } from './lines.ts'
import { quote } from './reading.ts'

/** The empty separator is for digits with nothing between them. */
export const SEPARATORS = [',', ';', '\t', '|', ' ', ''] as const
export type Separator = (typeof SEPARATORS)[number]

/** What a field may hold, one character each, and a sentence that says so. */
export interface Alphabet {
  readonly symbols: string
  readonly advice: string
}

export interface FieldRules extends RowRules {
  symbolsOf(text: string): string
}

const UNKNOWN = '?'

/** Whether the line has more than the separators of an empty row, or the brackets round an array. */
export function hasFields({ text }: Line): boolean {
  return /[^\s,;[\]{}()"]/.test(text)
}

/** A line's fields, without the brackets and quotes of a program's array or a spreadsheet's empty last columns. */
export function fieldsOf(text: string, separator: Separator): string[] {
  const bare = text.replace(/^[^=]*=\s*(?=[[{]|np\.array)(np\.array)?/, '').replace(/[}\])];|[[\]{}()"']/g, '')
  const fields = separator === ' ' ? bare.trim().split(/\s+/) : (separator ? bare : bare.trim()).split(separator)
  while (fields.length > 0 && fields[fields.length - 1].trim() === '') fields.pop()
  return fields
}

/** One character for each field. */
function symbolsOf(text: string, separator: Separator, known: ReadonlySet<string>): string {
  const symbolOf = (field: string): string => {
    if (known.has(field)) return field
    const trimmed = field.trim()
    // Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00.
    const symbol = /^\d(\.0*)?(e[-+]?0+)?$/i.test(trimmed) ? trimmed[0] : trimmed
    return known.has(symbol) ? symbol : UNKNOWN
  }
  return fieldsOf(text, separator).map(symbolOf).join('')
}

export function fieldRules(separator: Separator, alphabet: Alphabet): FieldRules {
  const allowed = new Set(alphabet.symbols)
  const seen = new Map<string, string>()
  const symbols = (text: string): string => {
    const found = seen.get(text) ?? symbolsOf(text, separator, allowed)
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
      const found = field ? `holds ${quote(field)}` : separator ? 'is empty' : 'is a space'
      return `column ${column + 1} ${found}. ${alphabet.advice}`
    },
  }
}

/** The header that pandas writes: 0, 1, 2, 3, 4… */
export function isColumnNumbers(fields: readonly string[]): boolean {
  return fields.length > 4 && fields.every((field, index) => field.trim() === String(index))
}
