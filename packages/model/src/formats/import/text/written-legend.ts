import type { Role } from '../legend.ts'
import type { Line } from './lines.ts'
import { plainSymbol } from './symbols.ts'

/** What a file says that its symbols stand for, and on which lines. */
export interface WrittenLegend {
  readonly roles: ReadonlyMap<string, Role>
  readonly lines: readonly Line[]
}

export const ROLE_WORDS: Readonly<Record<Role, string>> = {
  wall: 'wall|obstacle|barrier|blocked|block|closed',
  floor: 'floor|path|pathway|open|empty|free|passage|corridor|road|walkable|space',
  start: 'start|starting|entrance|entry|source',
  goal: 'goal|end|ending|exit|finish|target|destination',
}

const WORD = `(?<word>${Object.values(ROLE_WORDS).join('|')})s?\\b(?: (?:cell|point|position|space|square|tile|path)s?\\b)?`
const SYMBOL = String.raw`(?:["'‘“(\[](?<quoted>.\ufe0f?)["'’”)\]]|(?<space>spaces?|blanks?)|(?<bare>-?\d+|[^\s,;]\ufe0f?))(?![\p{L}\d])`
const LINK = String.raw`(?: ?(?:=>|->|[=:→]) ?| (?:-|–|is|are|means|marks|represents|denotes|for) )\s*(?:an? |the )?`
const BEGINS = String.raw`(?:^|[\s,;:("])`
// The numbers in "start: 1, 1" are a position.
const NO_POSITION = String.raw`(?![ ,]+\d+(?!\d| ?[=:]| [-a-z]))`
const SYMBOL_FIRST = new RegExp(`${BEGINS}${SYMBOL}${LINK}${WORD}`, 'giu')
const WORD_FIRST = new RegExp(`\\b${WORD}${LINK}${SYMBOL}${NO_POSITION}`, 'giu')
const UNLINKED = new RegExp(`${BEGINS}${SYMBOL} +${WORD}`, 'giu')
/** The size, then the symbols of a wall, the floor, a drawn trail, the start and the goal: `9x13* o12`. */
const PACKED = /^\s*\d+x\d+([^\s\d])(.)(\S)(\S)(\S)\s*$/u
const PACKED_ROLES: readonly Role[] = ['wall', 'floor', 'floor', 'start', 'goal']

/** Reads lines such as `# = wall, . = path`, `wall: 1` and `'X' is a wall`. */
export function findLegend(lines: readonly Line[]): WrittenLegend {
  const found = lines
    .map((line) => ({ line, entries: entriesIn(line.text) }))
    .filter(({ entries }) => entries.length > 0)
  return { roles: new Map(found.flatMap(({ entries }) => entries)), lines: found.map(({ line }) => line) }
}

function entriesIn(whole: string): [string, Role][] {
  if (!/[a-z]{3}|\dx\d/i.test(whole)) return []
  const text = whole.slice(0, 300)
  const packed = PACKED.exec(text)?.slice(1)
  if (packed && new Set(packed).size === packed.length) return packed.map((symbol, at) => [symbol, PACKED_ROLES[at]])
  const [symbolFirst, wordFirst, unlinked] = [SYMBOL_FIRST, WORD_FIRST, UNLINKED].map((form) => [
    ...text.matchAll(form),
  ])
  // One pair with nothing between, such as "# Start", is a heading.
  const forms = [symbolFirst, wordFirst, unlinked.length > 1 ? unlinked : []]
  const matches = forms.reduce((best, form) => (form.length > best.length ? form : best))
  const entries = matches.map(({ groups = {} }): [string, Role] => [
    plainSymbol(groups.quoted ?? groups.bare ?? ' '),
    roleNamed(groups.word),
  ])
  // "Maze 1: open plan" is a title, and "Exits: 1" a count.
  const isRemark = ([symbol, role]: [string, Role]): boolean =>
    /\d/.test(symbol) &&
    role !== 'wall' &&
    (/[a-z] ?$/i.test(text.slice(0, matches[0].index)) || /^\W*\w+s:/.test(text))
  return entries.length === 1 && isRemark(entries[0]) ? [] : entries
}

function roleNamed(word: string): Role {
  const roles = Object.keys(ROLE_WORDS) as Role[]
  return roles.find((role) => ROLE_WORDS[role].split('|').includes(word.toLowerCase())) ?? 'floor'
}
