import { findBlock, hasWord, type Line, type RowRules, readCaptions } from './lines.ts'
import { type ImportRefusal, quote, type Reading, refuseIfTooBig, refuseLine } from './reading.ts'
import { GOAL_LETTERS, readSymbols, START_LETTERS } from './symbols.ts'

const MARKERS = START_LETTERS + GOAL_LETTERS
const UNKNOWN_SYMBOL = new RegExp(`[^-|oO+ ${MARKERS}]`, 'u')
const POST = /[oO+]/

export const THIN_WALL_RULES: RowRules = {
  isRow: (text) => !UNKNOWN_SYMBOL.test(text.trim()) && /[|oO+]/.test(text) && !hasWord(text),
  isDamagedRow: (text) => !hasWord(text) && /\||[oO+]-|-[oO+]/.test(text),
  whyNotRow(text) {
    const found = UNKNOWN_SYMBOL.exec(text)
    if (!found) return `${quote(text.trim())} lies between rows of the maze.`
    return `${quote(found[0])} in column ${found.index + 1} is not a post (o or +), a wall (- or |), a start or a goal.`
  },
}

/** Micromouse drawings. Posts, walls and squares each become a cell, so n squares make 2n + 1 cells. */
export function readThinWalls(lines: readonly Line[]): Reading | ImportRefusal {
  const block = findBlock(lines, THIN_WALL_RULES)
  if (!block.ok) return block
  const top = block.rows[0]
  const left = top.text.length - top.text.trimStart().length
  const span = top.text.trim().length - 1
  const pitch = usualPitch(block.rows)
  if (!POST.test(top.text[left]) || pitch < 2 || span < pitch || span % pitch !== 0) {
    return refuseLine(top, 'the maze must begin with a line of evenly spaced posts, such as +---+---+.')
  }
  const tooBig = refuseIfTooBig({ width: (2 * span) / pitch + 1, height: block.rows.length })
  if (tooBig) return tooBig

  const rows: Line[] = []
  for (const [index, line] of block.rows.entries()) {
    const hasPosts = index % 2 === 0
    if (hasPosts !== POST.test(line.text)) {
      return refuseLine(line, `a line of ${hasPosts ? 'posts' : 'squares'} is missing before this one.`)
    }
    const end = line.text.trimEnd().length
    if (line.text.slice(0, left).trim() !== '' || end > left + span + 1 || (hasPosts && end <= left + span)) {
      return refuseLine(line, `this line is not as wide as line ${top.number}.`)
    }
    const row = toCells(line, { left, span, pitch, hasPosts })
    if (typeof row !== 'string') return row
    rows.push({ number: line.number, text: row })
  }
  if (rows.length % 2 === 0 || rows.length === 1) {
    return refuseLine(rows[rows.length - 1], 'the maze stops here, without its last line of posts.')
  }
  const reading = readSymbols(rows, { walls: '#', starts: START_LETTERS, goals: GOAL_LETTERS })
  return reading.ok ? { ...reading, ...readCaptions(block.captions), isThinWalled: true } : reading
}

/** The usual distance from one post to the next. */
function usualPitch(rows: readonly Line[]): number {
  const counts = new Map<number, number>()
  for (const { text } of rows.slice(0, 9)) {
    for (const between of text.split(POST).slice(1, -1)) {
      counts.set(between.length + 1, (counts.get(between.length + 1) ?? 0) + 1)
    }
  }
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0]
}

interface Ruler {
  readonly left: number
  readonly span: number
  readonly pitch: number
  readonly hasPosts: boolean
}

function toCells(line: Line, { left, span, pitch, hasPosts }: Ruler): string | ImportRefusal {
  const text = line.text.padEnd(left + span + 1)
  const dashes = '-'.repeat(pitch - 1)
  const cells: string[] = []
  for (let column = left; ; column += pitch) {
    const edge = text[column]
    if (edge === ' ' || MARKERS.includes(edge)) cells.push(edge)
    else if (hasPosts || edge === '|') cells.push('#')
    else return refuseLine(line, `${quote(edge)} in column ${column + 1} is out of line with the posts.`)
    if (column === left + span) return cells.join('')

    const between = text.slice(column + 1, column + pitch)
    const content = between.trim() || ' '
    if (hasPosts && between === dashes) cells.push('#')
    else if (content === ' ' || (content.length === 1 && MARKERS.includes(content))) cells.push(content)
    else return refuseLine(line, `${quote(between)} from column ${column + 2} is out of line with the posts.`)
  }
}
