import type { Role } from '../legend.ts'
import { commonest, hasWord, type Line } from './lines.ts'
import { plainSymbol } from './symbols.ts'

/** What a file says that its symbols stand for. */
export interface WrittenLegend {
  readonly roles: ReadonlyMap<string, Role>
  readonly firstLine?: number
  /** The file without its legend. */
  readonly otherLines: readonly Line[]
}

export const ROLE_WORDS: Readonly<Record<Role, string>> = {
  wall: 'wall|obstacle|barrier|blocked|block|closed',
  floor: 'floor|path|pathway|open|empty|free|passage|corridor|road|walkable|space',
  start: 'start|starting|entrance|entry|source|player|mouse',
  goal: 'goal|end|ending|exit|finish|target|destination|treasure|cheese',
}

const WORD = `(?<word>${Object.values(ROLE_WORDS).join('|')})s?\\b(?: (?:cell|point|position|space|square|tile|path)s?\\b)?`
const SYMBOL = String.raw`(?:["'‘“(\[\x60](?<quoted>.\ufe0f?)["'’”)\]\x60]|(?<space>spaces?|blanks?)|(?<bare>-?\d+|[^\s,;]\ufe0f?))(?![\p{L}\d])`
const LINK = String.raw`(?:\s{0,9}(?:=>|->|[=:→])| (?:-|–|is|are|means|marks|represents|denotes|for) )\s*(?:an? |the )?`
const BEGINS = String.raw`(?:^|[\s,;:("])`
// The numbers in "start: 1, 1" are a position.
const NO_POSITION = String.raw`(?![ ,]+\d+(?!\d| ?[=:]| [-a-z]))`
const SYMBOL_FIRST = new RegExp(`${BEGINS}${SYMBOL}${LINK}${WORD}`, 'giu')
const WORD_FIRST = new RegExp(`\\b${WORD}${LINK}${SYMBOL}${NO_POSITION}`, 'giu')
const UNLINKED = new RegExp(`${BEGINS}${SYMBOL} +${WORD}`, 'giu')
const BRACKETED = new RegExp(String.raw`\b${WORD} ?\((?<quoted>.\ufe0f?)\)`, 'giu')
/** A line of a table with two columns. In `start 5` the number is more likely a position. */
const TABLE_LINES = [String.raw`${SYMBOL}[\s,;]+${WORD}`, String.raw`${WORD}[\s,;]+(?![2-9])${SYMBOL}`].map(
  (pair) => new RegExp(String.raw`^\s*${pair}[\s,;]*$`, 'giu'),
)
/** The size, then the symbols of a wall, the floor, a drawn trail, the start and the goal: `9x13* o12`. */
const PACKED = /^\s*\d+x\d+([^\s\d])(.)(\S)(\S)(\S)\s*$/u
const PACKED_ROLES: readonly Role[] = ['wall', 'floor', 'floor', 'start', 'goal']

/** Reads lines such as `# = wall, . = path`, `wall: 1` and `'X' is a wall`. */
export function findLegend(lines: readonly Line[]): WrittenLegend {
  // One pair with nothing between, such as "# Start", is a heading.
  const worded = lines.filter(({ text }) => /[a-z]{3}|\dx\d/i.test(text.slice(0, LONGEST_LEGEND)))
  const isTable = worded.filter(({ text }) => bestMatches(text, TABLE_LINES).length > 0).length > 1
  const found = new Map(
    worded.map((line) => [line, entriesIn(line.text, isTable)] as const).filter(([, { pairs }]) => pairs.length > 0),
  )
  if (found.size === 0) return { roles: new Map(), otherLines: lines }

  const rowLength = commonest(
    lines.filter((line) => !found.has(line)).map(({ text }) => text.length),
    (length) => length,
  )
  const otherLines = lines.flatMap((line) => {
    const entries = found.get(line)
    if (!entries) return [line]
    // A legend may stand beside the rows.
    const row = { ...line, text: line.text.slice(0, entries.at).trimEnd() }
    return row.text.trim().length > 3 && row.text.length * 2 > rowLength && !hasWord(row) ? [row] : []
  })
  const roles = new Map([...found.values()].flatMap(({ pairs }) => pairs))
  return { roles, firstLine: [...found.keys()][0].number, otherLines }
}

const LONGEST_LEGEND = 300

/** The matches of the form that fits the line most often. */
function bestMatches(text: string, forms: readonly RegExp[]): RegExpExecArray[] {
  const matches = forms.map((form) => [...text.slice(0, LONGEST_LEGEND).matchAll(form)])
  const fitting = matches.filter(({ length }, at) => length > 1 || forms[at] !== UNLINKED)
  return fitting.reduce((best, form) => (form.length > best.length ? form : best))
}

/** `at` is where in the line the first pair begins. */
function entriesIn(text: string, isTable: boolean): { pairs: [string, Role][]; at: number } {
  const packed = PACKED.exec(text)?.slice(1)
  if (packed && new Set(packed).size === packed.length) {
    return { pairs: packed.map((symbol, at) => [symbol, PACKED_ROLES[at]]), at: 0 }
  }
  const matches = bestMatches(text, [SYMBOL_FIRST, WORD_FIRST, UNLINKED, BRACKETED, ...(isTable ? TABLE_LINES : [])])
  const pairs = matches.map(({ groups = {} }): [string, Role] => [
    plainSymbol(groups.quoted ?? groups.bare ?? ' '),
    roleNamed(groups.word),
  ])
  const at = matches[0]?.index ?? 0
  const isRemark = pairs.length === 1 && pairs[0][1] !== 'wall' && isSentence(matches[0])
  return { pairs: isRemark ? [] : pairs, at }
}

/** "Maze 1: open plan" is a title, "Exits: 1" a count, "Start: 0" a position, and "Path: S to G" a task. */
function isSentence({ 0: pair, index, input, groups = {} }: RegExpExecArray): boolean {
  const isWordFirst = pair.startsWith(groups.word)
  if (isWordFirst && /^[^,;(]*[\p{L}\d]/u.test(input.slice(index + pair.length))) return true
  if (!/\d/.test(groups.bare ?? '')) return false
  const isPosition = isWordFirst && roleNamed(groups.word) !== 'floor' && /^[01]$/.test(groups.bare)
  return isPosition || /[a-z] ?$/i.test(input.slice(0, index)) || /^\W*\w+s:/.test(input)
}

function roleNamed(word: string): Role {
  const roles = Object.keys(ROLE_WORDS) as Role[]
  return roles.find((role) => ROLE_WORDS[role].split('|').includes(word.toLowerCase())) ?? 'floor'
}
