import { type ImportRefusal, refuse } from '../reading.ts'

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number
  readonly text: string
}

// Both are far above what a 2048x2048 maze needs in any format.
const MAX_LINES = 20_000
const MAX_LINE_LENGTH = 100_000

/** The lines, without Markdown fences. */
export function splitLines(text: string): Line[] | ImportRefusal {
  const texts = text.split(/\r\n|\r|\n/, MAX_LINES + 1)
  if (texts.length > MAX_LINES) return refuseTooManyLines()
  return texts.map((text, index) => ({ number: index + 1, text })).filter(({ text }) => !text.startsWith('```'))
}

/** Gives each list of a list of lists its own line, unwraps strings, and makes a web page's no-break spaces plain. */
export function tidyLines(lines: readonly Line[]): Line[] | ImportRefusal {
  const tidied: Line[] = []
  for (const { number, text } of lines) {
    for (const part of text.includes('[[') ? text.split(/\], ?\[/, MAX_LINES + 1) : [text]) {
      if (part.length > MAX_LINE_LENGTH) {
        return refuse('too-big', `Line ${number} is too long: a maze has at most 2,048 cells a side.`)
      }
      tidied.push({ number, text: unwrap(part.replaceAll('\u00a0', ' ')) })
    }
    if (tidied.length > MAX_LINES) return refuseTooManyLines()
  }
  return tidied
}

/** Takes off what a program puts round a row that is a string, as in `"#..#",`, and empties a line of brackets. */
function unwrap(text: string): string {
  if (/^(\s*[[\]{}()][,;]?)+\s*$/.test(text)) return ''
  const string = /^(?:[^="']*=)?[\s[{]*(["'])([^"']+)\1[\s\]},;]*$/.exec(text)
  return string?.[2] ?? /^\s*\[+(\w+)[\],]+$/.exec(text)?.[1] ?? text
}

function refuseTooManyLines(): ImportRefusal {
  return refuse(
    'too-big',
    `Line ${MAX_LINES + 1} is past the limit of 20,000 lines: a maze has at most 2,048 cells a side.`,
  )
}

export function isBlank({ text }: Line): boolean {
  return text.trim() === ''
}

/** Whether three different letters stand together, or a date. A row such as `WWSW` or `XSGX` has no word. */
export function hasWord({ text }: Line): boolean {
  return /([^\P{L}X])(?!\1)([^\P{L}X])(?!\1|\2)[^\P{L}X]|^(19|20)\d\d-\d\d-\d\d$/u.test(text)
}

/** Whether it could underline a title. */
export function isRule({ text }: Line): boolean {
  return /^\s*[-=_~]+\s*$/.test(text)
}

/** The whole numbers of a line that holds nothing else, such as `13 9`, `13x9` or `(1, 1)`. Otherwise none. */
export function numbersIn({ text }: Line): number[] {
  if (text.length > 200 || !/^[\s(["]*\d+(([\s,;()[\]"]+| ?[x×] ?)\d+)*[\s,;)\]"]*$/i.test(text)) return []
  return text.match(/\d+/g)?.map(Number) ?? []
}

/** Whether the line is no more than a size, a position or `#1`, which say nothing of how the maze is drawn. */
function isFewNumbers({ text }: Line): boolean {
  return text.length < 30 && /^\W*\d+(\W+\d+|x\d+)?\W*$/.test(text) && !/[#.]/.test(text.replace(/^#(?=\d+$)/, ''))
}

/** Leaves such lines out, unless they are most of the text and could be a narrow matrix. */
export function withoutFewNumbers<Some extends Line>(lines: readonly Some[]): readonly Some[] {
  const others = lines.filter((line) => !isFewNumbers(line))
  const withMatrix = lines.filter((line) => !isFewNumbers(line) || !/[-#4-9]/.test(line.text))
  return lengthOf(others) * 2 >= lengthOf(withMatrix) ? others : withMatrix
}

const SAMPLE_LINES = 64

/** Lines from all through the file, enough to tell its format by. */
export function sampleOf(lines: readonly Line[]): Line[] {
  const filled = lines.filter((line) => !isBlank(line))
  const stride = Math.ceil(filled.length / SAMPLE_LINES)
  return filled.filter((_, index) => index % stride === 0)
}

export function lengthOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { text }) => sum + text.trim().length, 0)
}

/** The value that occurs most often, or weighs most in all, and of equals the first. */
export function commonest(values: readonly number[], weightOf = (_: number): number => 1): number {
  const counts = new Map<number, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + weightOf(value))
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0]
}

/** What follows the first of these lines in a note. */
export function andMore(lines: readonly Line[]): string {
  return lines.length > 1 ? ` and ${lines.length - 1} more` : ''
}
