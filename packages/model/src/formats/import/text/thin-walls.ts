import { type ImportRefusal, quote, type Reading, refuseLine } from '../reading.ts'
import { cellsOf, locate, readCells, refuseIfTooBigAt } from './cells.ts'
import { END_MARKS, type Roles, rolesOf } from './conventions.ts'
import { withHeader } from './header.ts'
import { commonest, isBlank, type Line } from './lines.ts'
import { findStrokes, type Ruler, type Strokes } from './strokes.ts'
import type { Row } from './symbols.ts'

/** Every post and wall becomes this symbol, which no square can hold. */
const WALL = '|'
/** Dots, and what solvers draw their trails with. */
const OPEN_SLOTS = rolesOf({ floor: ' .:·•*oOxX<>^vV←↑→↓' })

/**
 * Reads a maze drawn with lines, or gives null for any other file. Posts, walls and squares each become a cell, so n
 * squares make 2n + 1 cells.
 */
export function readThinWalls(lines: readonly Line[], named: Roles): Reading | ImportRefusal | null {
  const strokes = findStrokes(lines)
  if (!strokes) return null
  const rows = toRows(strokes)
  if (!Array.isArray(rows)) return rows
  const cells = cellsOf(rows, rows[0].symbols.length)
  if (!cells.ok) return cells
  const roles: Roles = new Map([...END_MARKS, ...OPEN_SLOTS, ...named, [WALL, 'wall']])
  const reading = readCells(cells, roles, (symbol, row) => {
    return `${locate(symbol, row)} is not a post (o or +), a wall (- or |), a start or a goal.`
  })
  // The lines are always walls, so there is nothing to ask about them.
  const marks = reading.marks?.filter(({ mark }) => mark !== WALL)
  if (!reading.ok) return { ...reading, marks }
  const drawn = marks?.find(({ mark }) => mark !== ' ' && OPEN_SLOTS.has(mark) && !named.has(mark))
  const notes = drawn ? [`Took ${quote(drawn.mark)} between the walls as floor.`] : []
  return withHeader(
    { ...reading, marks, isThinWalled: true, mayEndAtGap: drawn !== undefined, notes },
    strokes.captions,
  )
}

/** Null for a neat rectangle whose posts are not evenly spaced, which has one character a cell. */
function toRows({ lines, post, pitch: givenPitch }: Strokes): Row[] | ImportRefusal | null {
  const drawn = lines.filter((line) => !isBlank(line))
  const [top] = drawn
  const left = top.text.length - top.text.trimStart().length
  const right = top.text.trimEnd().length - 1
  const span = right - left
  const pitch = givenPitch ?? usualPitch(drawn, post)
  if (!post.test(top.text[left]) || pitch < 2 || span < pitch || span % pitch !== 0) {
    const last = top.text.trimEnd().slice(-1)
    if (post.test(last) && drawn.every(({ text }) => text.trimEnd().length === right + 1)) return null
    const slip = span % pitch === 0 || post.test(last) ? '' : ` It ends with ${quote(last)}.`
    return refuseLine(top, `the maze must begin with a line of evenly spaced posts, such as +---+---+.${slip}`)
  }
  const tooBig = refuseIfTooBigAt(top, { width: (2 * span) / pitch + 1, height: drawn.length })
  if (tooBig) return tooBig

  const ruler = { left, right, pitch }
  const hasPosts = (line?: Line): boolean => line !== undefined && isPosts(line.text, ruler, post)
  const rows: Row[] = []
  for (const [index, line] of lines.entries()) {
    const wantsPosts = rows.length % 2 === 0
    // A line of squares with no wall at all is blank, or was trimmed to nothing.
    if (isBlank(line) && (wantsPosts || !hasPosts(lines[index + 1]))) continue
    if (wantsPosts !== hasPosts(line)) {
      return refuseLine(line, `a line of ${wantsPosts ? 'posts' : 'squares'} is missing before this one.`)
    }
    const end = line.text.trimEnd().length
    if (line.text.slice(0, left).trim() !== '' || end > right + 1 || (wantsPosts && end <= right)) {
      return refuseLine(line, `this line is not as wide as line ${top.number}.`)
    }
    const symbols = toSymbols(line, ruler, wantsPosts ? post : null)
    if (!Array.isArray(symbols)) return symbols
    rows.push({ ...line, symbols })
  }
  if (rows.length % 2 === 1 && rows.length > 1) return rows
  return refuseLine(rows[rows.length - 1], 'the maze stops here, without its last line of posts.')
}

/** The usual distance from one post to the next. */
function usualPitch(lines: readonly Line[], post: RegExp): number {
  const posted = lines.filter(({ text }) => text.includes('-')).slice(0, 5)
  const slots = posted.flatMap(({ text }) => text.split(post).slice(1, -1))
  // Where posts are dots, the dot in an open slot would halve it.
  const whole = post.test('.') ? slots.filter((slot) => slot.includes('-')) : slots
  return commonest(whole.map(({ length }) => length + 1))
}

function isPosts(text: string, { left, right, pitch }: Ruler, post: RegExp): boolean {
  // A dot in an open slot is no post, so a line of dotted posts must begin with one, and have no upright wall.
  if (post.test('.')) return post.test(text[left] ?? '') && !text.includes('|')
  for (let column = left; column <= right; column += pitch) if (post.test(text[column] ?? '')) return true
  return false
}

/** `post` is null in a line of squares. */
function toSymbols(line: Line, { left, right, pitch }: Ruler, post: RegExp | null): string[] | ImportRefusal {
  const text = line.text.padEnd(right + 1)
  const symbols: string[] = []
  for (let column = left; ; column += pitch) {
    const edge = text[column]
    if (edge === '|' || (post && (edge === '-' || post.test(edge)))) symbols.push(WALL)
    else if (edge !== '-') symbols.push(edge)
    else return refuseLine(line, `${quote(edge)} in column ${column + 1} is out of line with the posts.`)
    if (column === right) return symbols

    const between = text.slice(column + 1, column + pitch)
    const symbol = post && /^(-+| -+ )$/.test(between) ? WALL : contentOf(between)
    if (symbol === null)
      return refuseLine(line, `${quote(between)} from column ${column + 2} is out of line with the posts.`)
    symbols.push(symbol)
  }
}

/** The symbol in a square or an open slot. One that a trail runs through, as in `.S.`, is the trail's end. */
function contentOf(between: string): string | null {
  const drawn = between.trim()
  if (drawn.length < 2) return /[-|+]/.test(drawn) ? null : drawn || ' '
  const others = new Set([...drawn].filter((symbol) => !OPEN_SLOTS.has(symbol)))
  return others.size > 1 || /[-|+]/.test(drawn) ? null : ([...others][0] ?? drawn[0])
}
