import { PLAIN_WALLS } from './conventions.ts'
import { commonest, hasWord, isRule, type Line, lengthOf, sampleOf, withoutFewNumbers } from './lines.ts'

/** A line as one symbol a cell. A string stands for the list of its characters. An empty field is a space. */
export interface Row extends Line {
  readonly symbols: string | readonly string[]
}

const SEPARATORS = [',', ';', '\t', '|', ' ']
const CHARACTER = /.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu
const ONE_SYMBOL = /^((?!00|111)-?\d{1,3}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*)$/su

export interface Split {
  readonly rows: readonly Row[]
  /** Whether the symbols are fields with a separator between them, and not characters. */
  readonly isSeparated: boolean
}

/** Splits every line at the separator that fits most of the text, or else into characters. */
export function splitIntoSymbols(lines: readonly Line[]): Split {
  const sample = sampleOf(lines)
  const separator = findSeparator(sample)
  if (separator) {
    const rows = lines.map((line) => ({ ...line, symbols: fieldsOf(line, separator) }))
    return { isSeparated: true, rows: withoutRowNumbers(rows) }
  }
  // An emoji is as wide as two spaces.
  const drawn = sample.filter((line) => /\p{Emoji_Presentation}/u.test(line.text) && !hasWord(line))
  const isWide =
    drawn.length * 2 > sample.length && !drawn.some(({ text }) => text.trim().replaceAll('  ', '').includes(' '))
  const rows = lines.map((line) => ({
    ...line,
    symbols: charactersOf(isWide ? line.text.replaceAll('  ', ' ') : line.text),
  }))
  return { isSeparated: false, rows }
}

/** Whether the fields number or letter a table's columns, from `first` on. */
export function countsFrom(first: string, fields: Row['symbols']): boolean {
  const nameAt = (at: number): string => (first === 'A' ? String.fromCharCode(65 + at) : `${Number(first) + at}`)
  return fields.length > 4 && [...fields.slice(0, 26)].every((field, at) => field === nameAt(at))
}

/** Pandas and R number the rows too, under an empty first heading. */
function withoutRowNumbers(rows: readonly Row[]): readonly Row[] {
  const numbers = rows.slice(1).flatMap(({ symbols }) => (symbols.length > 1 ? [symbols[0]] : []))
  const isNumbered = rows[0].symbols[0] === ' ' && (countsFrom('0', numbers) || countsFrom('1', numbers))
  return isNumbered ? rows.map((row) => ({ ...row, symbols: row.symbols.slice(1) })) : rows
}

/** The same emoji may be written with or without a variation selector. */
export function plainSymbol(symbol: string): string {
  return symbol.replaceAll('\ufe0f', '')
}

function isSpace(symbol: string): boolean {
  return symbol === ' ' || symbol === '\t'
}

/** Where the row's first symbol other than a space is, and where its last one ends. Both are 0 in a blank row. */
export function extentOf({ symbols }: Row): { left: number; right: number } {
  let right = symbols.length
  while (right > 0 && isSpace(symbols[right - 1])) right--
  let left = 0
  while (left < right && isSpace(symbols[left])) left++
  return { left, right }
}

function charactersOf(text: string): Row['symbols'] {
  const isSimple = !/\p{M}|\u200d|[\u{10000}-\u{10ffff}]/u.test(text)
  return isSimple ? text : (plainSymbol(text).match(CHARACTER) ?? [])
}

/** A line's fields, without the brackets and quotes of a program's array. */
function fieldsOf({ text }: Line, separator: string): string[] {
  const bare = text.replace(/^[^=]*=\s*(?=[[{]|np\.array)(np\.array)?/, '').replace(/[}\])];|[[\]{}()"']/g, '')
  const fields = separator === ' ' ? bare.trim().split(/\s+/) : bare.split(separator)
  return fields.map((field) => (field.length === 1 ? field : tidyField(field)))
}

/** Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00. */
function tidyField(field: string): string {
  const trimmed = plainSymbol(field.trim())
  return /^(-?\d)(\.0*)?(e[-+]?0+)?$/i.exec(trimmed)?.[1] ?? (trimmed || ' ')
}

function findSeparator(sample: readonly Line[]): string | undefined {
  const fits = SEPARATORS.map((separator) => ({ separator, lines: linesSplitBy(separator, sample) }))
  const best = fits.reduce((leader, fit) => (lengthOf(fit.lines) > lengthOf(leader.lines) ? fit : leader))
  const rivals = sample.filter(
    (line) => !best.lines.some(({ text }) => text === line.text) && !hasWord(line) && !isRule(line),
  )
  return lengthOf(best.lines) > lengthOf(rivals) ? best.separator : undefined
}

/** The lines that the separator splits into symbols. */
function linesSplitBy(separator: string, sample: readonly Line[]): Line[] {
  const split = sample
    .map((line) => ({ ...line, fields: fieldsOf(line, separator) }))
    .filter(({ fields }) => {
      const symbols = fields.filter((field) => field.length === 1 || ONE_SYMBOL.test(field)).length
      return fields.length > 1 && (separator === ' ' ? symbols === fields.length : symbols * 2 > fields.length)
    })
  // A space, a bar or a comma may also be a wall or the floor. Lines then differ in length, or have just one symbol.
  const width = commonest(
    split.map(({ fields }) => fields.length),
    (length) => length,
  )
  const even = split.filter(({ text, fields }) => fields.length === width || new Set(text.match(/\d/g)).size > 1)
  const hasSymbols = even.some(({ fields }) => fields.some((field) => field !== ' '))
  return hasSymbols && (separator !== ' ' || spacesOnlySeparate(even, sample)) ? even : []
}

/** Spaces are cells unless the other symbols hold both a wall and a floor, and two walls never touch, as in `%%%`. */
function spacesOnlySeparate(split: readonly (Line & { fields: string[] })[], sample: readonly Line[]): boolean {
  const counts = new Map<string, number>()
  for (const { fields } of withoutFewNumbers(split)) {
    for (const field of fields) counts.set(field, (counts.get(field) ?? 0) + 1)
  }
  counts.delete(' ')
  const ground = [...counts].filter(([symbol, count]) => count > 2 || !/\p{L}/u.test(symbol)).map(([symbol]) => symbol)
  const hasTouchingWalls = ({ text }: Line): boolean =>
    text.length === split[0].text.length && ground.some((wall) => PLAIN_WALLS.has(wall) && text.includes(wall + wall))
  return (ground.length > 1 || ground.some((symbol) => /[\d.]/.test(symbol))) && !sample.some(hasTouchingWalls)
}
