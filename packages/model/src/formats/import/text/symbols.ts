import { commonest, hasWord, isFewNumbers, type Line, lengthOf, sampleOf } from './lines.ts'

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
export function splitIntoSymbols(wrapped: readonly Line[]): Split {
  const lines = wrapped.map(unwrap)
  const sample = sampleOf(lines)
  const separator = findSeparator(sample)
  if (separator)
    return { isSeparated: true, rows: lines.map((line) => ({ ...line, symbols: fieldsOf(line, separator) })) }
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

/** Takes off what a program puts round a row that is a string, as in `"#..#",`, and empties a line of brackets. */
function unwrap({ number, text }: Line): Line {
  if (/^(\s*[[\]{}()][,;]?)+\s*$/.test(text)) return { number, text: '' }
  const string = /^(?:[^="']*=)?[\s[{]*(["'])([^"']+)\1[\s\]},;]*$/.exec(text)
  return { number, text: string?.[2] ?? /^\s*\[+(\w+)[\],]+$/.exec(text)?.[1] ?? text }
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
  const isRule = ({ text }: Line): boolean => /^\s*[-=_~]+\s*$/.test(text)
  const rivals = sample.filter((line) => !best.lines.includes(line) && !hasWord(line) && !isRule(line))
  return lengthOf(best.lines) > lengthOf(rivals) ? best.separator : undefined
}

/** The lines that the separator splits into symbols. */
function linesSplitBy(separator: string, sample: readonly Line[]): Line[] {
  const split = sample
    .map((line) => ({ line, fields: fieldsOf(line, separator) }))
    .filter(({ fields }) => {
      const symbols = fields.filter((field) => ONE_SYMBOL.test(field)).length
      return fields.length > 1 && (separator === ' ' ? symbols === fields.length : symbols * 2 > fields.length)
    })
  // A space, a bar or a comma may also be a wall or the floor. Lines then differ in length, or have just one symbol.
  const width = commonest(split.map(({ fields }) => fields.length))
  const even = split.filter(({ line, fields }) => fields.length === width || new Set(line.text.match(/\d/g)).size > 1)
  const counts = new Map<string, number>()
  const rows = even.filter(({ line }) => !isFewNumbers(line))
  for (const { fields } of rows.length > 0 ? rows : even)
    for (const field of fields) counts.set(field, (counts.get(field) ?? 0) + 1)
  counts.delete(' ')
  const ground = [...counts].filter(([symbol, count]) => count > 2 || !/\p{L}/u.test(symbol))
  const isVaried =
    separator === ' ' ? ground.length > 1 || ground.some(([symbol]) => /[\d.]/.test(symbol)) : counts.size > 0
  return isVaried ? even.map(({ line }) => line) : []
}
