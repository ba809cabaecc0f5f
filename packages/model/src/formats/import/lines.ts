import { NO_ENDS_LABEL, TITLE_LABEL, WALL_LABEL } from '../labels.ts'
import { cellCount, type ImportRefusal, quote, refuse, refuseLine } from './reading.ts'

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number
  readonly text: string
}

/** The rows of a maze, and the lines above and below them. */
export interface Block {
  readonly ok: true
  readonly rows: readonly Line[]
  readonly captions: readonly Line[]
}

/** How a format tells its rows from titles and notes. */
export interface RowRules {
  isRow(text: string): boolean
  /** Whether this line, which is not a valid row, looks so like the row `neighbor` that it must have a typo. */
  isDamagedRow(text: string, neighbor: string): boolean
  whyNotRow(text: string): string
}

// Both are far above what a 2048x2048 maze needs in any format.
const MAX_LINES = 20_000
const MAX_LINE_LENGTH = 100_000

/** The lines that are not empty or a Markdown fence. A list of lists written on one line counts as a line a list. */
export function splitLines(text: string): Line[] | ImportRefusal {
  const lines: Line[] = []
  const tooMany = refuse('too-big', 'This file has too many lines: a maze has at most 2,048 cells a side.')
  const texts = text.split(/\r\n|\r|\n/, MAX_LINES + 1)
  if (texts.length > MAX_LINES) return tooMany
  for (const [index, whole] of texts.entries()) {
    if (whole === '' || whole.startsWith('```')) continue
    const parts = whole.includes('[[') && !labelOf(whole) ? whole.split(/\], ?\[/, MAX_LINES + 1) : [whole]
    for (const part of parts) {
      if (part.length > MAX_LINE_LENGTH) {
        return refuse('too-big', `Line ${index + 1} is too long: a maze has at most 2,048 cells a side.`)
      }
      // Text copied from a web page has no-break spaces.
      lines.push({ number: index + 1, text: labelOf(part) ? part : part.replaceAll('\u00a0', ' ') })
    }
    if (lines.length > MAX_LINES) return tooMany
  }
  return lines
}

export function isBlank(text: string): boolean {
  return text.trim() === ''
}

/** Whether the text has three letters in a row, other than the `XXX` of a wall. */
export function hasWord(text: string): boolean {
  return /[^\P{L}Xx]{3}/u.test(text)
}

/** The text of a line that holds one of our labels, without a CSV comment's `#` and quotes. */
export function labelOf(text: string): string | null {
  // A spreadsheet pads a comment with empty columns, and drops its quotes unless it needs them.
  const [, quoted, bare] = /^"# (.*)"[,;\t]*$|^# (.*[^,;\t])/.exec(text.slice(0, 5000)) ?? []
  const label = quoted?.replaceAll('""', '"') ?? bare ?? text
  return label.startsWith(TITLE_LABEL) || label.startsWith(NO_ENDS_LABEL) ? label : null
}

/** Matches a line of just these words. Case doesn't matter, nor what a comment or a spreadsheet puts round them. */
export function labelPattern(words: string): RegExp {
  return new RegExp(`^\\W*${words.replaceAll(' ', '\\W+')}\\W*$`, 'i')
}

const SAMPLE_LINES = 64

/** Lines from all through the file, enough to tell its format by. */
export function sampleOf(lines: readonly Line[]): Line[] {
  const filled = lines.filter(({ text }) => !isBlank(text))
  const stride = Math.ceil(filled.length / SAMPLE_LINES)
  return filled.filter(({ text }, index) => index % stride === 0 && !labelOf(text))
}

/** How much of the sample's text is rows by these rules. */
export function weigh(sample: readonly Line[], rules: RowRules): number {
  return sample.reduce((sum, { text }) => sum + (rules.isRow(text) ? text.trim().length : 0), 0)
}

/** The first of those with the greatest weight. */
export function heaviest<Candidate extends { weight: number }>(candidates: readonly Candidate[]): Candidate {
  return candidates.reduce((leader, candidate) => (candidate.weight > leader.weight ? candidate : leader))
}

/** Everything from the first row to the last must be a row or blank, so that no row is ever dropped unseen. */
export function findBlock(lines: readonly Line[], rules: RowRules): Block | ImportRefusal {
  const filled = lines.filter(({ text }) => !isBlank(text))
  const isRow = filled.map(({ text }) => !labelOf(text) && rules.isRow(text))
  const first = isRow.indexOf(true)
  const last = isRow.lastIndexOf(true)
  if (first < 0) return refuseAsNoMaze(filled[0])
  const captions = [...filled.slice(0, first), ...filled.slice(last + 1)]
  const rowCount = isRow.filter(Boolean).length
  const others = filled.filter(({ text }, index) => !isRow[index] && !labelOf(text))
  const damaged = filled.find(({ text }, index) => {
    if (isRow[index]) return false
    if (index > first && index < last) return true
    return !labelOf(text) && rules.isDamagedRow(text, filled[index < first ? first : last].text)
  })
  if (damaged) return refuseLine(damaged, rules.whyNotRow(damaged.text))
  if (rowCount < 3 && others.length > rowCount) return refuseAsNoMaze(others[0])
  return { ok: true, rows: filled.slice(first, last + 1), captions }
}

export function refuseAsNoMaze(line: Line): ImportRefusal {
  return refuseLine(
    line,
    `${quote(line.text.trim())} is not a row of a maze. Draw walls with # and floor with dots or spaces, or use 0 and 1.`,
  )
}

/** Refuses rows of unequal length, and names the first whose length is not the commonest. */
export function refuseIfRagged(rows: readonly Line[]): ImportRefusal | null {
  const counts = new Map<number, number>()
  for (const { text } of rows) counts.set(text.length, (counts.get(text.length) ?? 0) + 1)
  const [usual] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))
  const odd = rows.find(({ text }) => text.length !== usual)
  const example = rows.find(({ text }) => text.length === usual)
  if (!odd || !example) return null
  return refuseLine(odd, `this row has ${cellCount(odd.text.length)}, but line ${example.number} has ${usual}.`)
}

/** What the lines around the rows say, and a note of those that were passed over. */
export function readCaptions(captions: readonly Line[]): { title?: string; allEndsMarked: boolean; notes: string[] } {
  const labels = captions.map(({ text }) => labelOf(text))
  const ignored = captions.filter(({ text }, index) => !labels[index] && text !== `# ${WALL_LABEL}`)
  const notes: string[] = []
  if (ignored.length > 0) {
    const more = ignored.length > 1 ? ` and ${ignored.length - 1} more` : ''
    notes.push(`Left out line ${ignored[0].number} (${quote(ignored[0].text.trim())})${more}: not part of the maze.`)
  }
  return {
    title: labels.find((label) => label?.startsWith(TITLE_LABEL))?.slice(TITLE_LABEL.length),
    allEndsMarked: labels.some((label) => label?.startsWith(NO_ENDS_LABEL)),
    notes,
  }
}
