import { greatestCommonDivisor } from '../divisor.ts'
import { hasWord, isBlank, type Line, lengthOf, sampleOf } from './lines.ts'

/** A drawing as lines of posts and dashes, with lines of squares and bars between them. */
export interface Strokes {
  readonly lines: readonly Line[]
  readonly post: RegExp
  /** The columns from one post to the next, where the posts alone don't show it. */
  readonly pitch?: number
  readonly captions: readonly Line[]
}

/** The columns of the first and the last post, and the step from one post to the next. */
export interface Ruler {
  readonly left: number
  readonly right: number
  readonly pitch: number
}

/** One way to draw thin walls. */
interface Pen {
  /** Some line of every such drawing matches each of these. */
  readonly signs: readonly RegExp[]
  readonly stroke: RegExp
  redraw(lines: readonly Line[]): Omit<Strokes, 'captions'> | null
}

const PENS: readonly Pen[] = [
  {
    signs: [/[+oO] ?-+ ?[+oO]/, /^\s*[+oO]/, /\|/],
    stroke: /\||[+oO] ?-|[+oO] +[+oO]|^\s*[+oO]/,
    redraw: (lines) => ({ lines, post: /[+oO]/ }),
  },
  {
    signs: [/^\s*([.:*#])-+\1/, /\|/],
    stroke: /\||[.:*#]-|^\s*([.:*#]) +\1/,
    redraw: (lines) => ({ lines, post: /[.:*#]/ }),
  },
  { signs: [/^ +-[ -]*$/, /^ *\|/], stroke: /\||^[ -]*- +-[ -]*$/, redraw: withPosts },
  { signs: [/[─━═]/, /[│┃║]/], stroke: /[\u2500-\u257f]/, redraw: fromBoxes },
  { signs: [/\|/, /^[ .]*_[ _.]*$/], stroke: /[|_]/, redraw: fromUnderscores },
]

/** Null unless most of the file is a drawing with lines. */
export function findStrokes(lines: readonly Line[]): Strokes | null {
  const first = lines.filter((line) => !isBlank(line)).slice(0, 20)
  const sample = [...first, ...sampleOf(lines)].filter((line) => !hasWord(line))
  for (const { signs, stroke, redraw } of PENS) {
    if (!signs.every((sign) => sample.some(({ text }) => sign.test(text)))) continue
    if (lengthOf(sample.filter(({ text }) => stroke.test(text))) * 2 <= lengthOf(sample)) continue
    const isDrawn = (line: Line): boolean => stroke.test(line.text) && !hasWord(line)
    const [from, to] = [lines.findIndex(isDrawn), lines.findLastIndex(isDrawn) + 1]
    const redrawn = redraw(lines.slice(from, to))
    const captions = [...lines.slice(0, from), ...lines.slice(to)].filter((line) => !isBlank(line))
    if (redrawn) return { ...redrawn, captions }
  }
  return null
}

/** Dashes and bars alone. A post stands wherever they would cross. */
function withPosts(lines: readonly Line[]): ReturnType<Pen['redraw']> {
  const ruler = measure(lines, /\|/g)
  if (!ruler) return null
  return {
    post: /\+/,
    pitch: ruler.pitch,
    lines: lines.map((line, y) => (y % 2 === 0 ? posted(line, ruler, (symbol) => symbol) : line)),
  }
}

const REACHES_DOWN = /[│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻]/
const UPRIGHT = /[\u2502-\u254f\u2551-\u257f]/g

/** Box-drawing characters. In the compact kind every line is posts, and a wall runs down from each that reaches down. */
function fromBoxes(all: readonly Line[]): ReturnType<Pen['redraw']> {
  const lines = all.filter((line) => !isBlank(line))
  const ruler = measure(lines, UPRIGHT)
  if (!ruler) return null
  const { pitch } = ruler
  const posts = (line: Line): Line => posted(line, ruler, (symbol) => symbol.replace(/[─━═]/, '-'))
  const isCompact = lines.some(({ text }, y) => y % 2 === 1 && /[\u2500\u2501\u250c-\u2550\u2552-\u257f]/.test(text))
  if (!isCompact) {
    const squares = ({ number, text }: Line): Line => ({ number, text: text.replace(/[│┃║]/g, '|') })
    return { post: /\+/, pitch, lines: lines.map((line, y) => (y % 2 === 0 ? posts(line) : squares(line))) }
  }
  const below = ({ number, text }: Line): Line => ({
    number,
    text: redraw(text, (symbol) => (REACHES_DOWN.test(symbol) ? '|' : ' ')),
  })
  return { post: /\+/, pitch, lines: lines.flatMap((line) => [posts(line), below(line)]).slice(0, -1) }
}

/** Each line below the first is a line of squares, whose underscores are the walls beneath them. */
function fromUnderscores(all: readonly Line[]): ReturnType<Pen['redraw']> {
  const lines = all.filter((line) => !isBlank(line))
  const ruler = measure(lines, /\|/g)
  if (!ruler) return null
  const { pitch } = ruler
  const posts = (line: Line): Line =>
    posted({ ...line, text: line.text.slice(0, ruler.right) }, ruler, (symbol) => (symbol === '_' ? '-' : ' '))
  const squares = ({ number, text }: Line): Line => ({ number, text: text.replace(/[_.]/g, ' ') })
  return { post: /\+/, pitch, lines: lines.flatMap((line) => [squares(line), posts(line)]).slice(1) }
}

/** The line with a post in every column that the ruler marks. `between` redraws the rest. */
function posted({ number, text }: Line, { left, right, pitch }: Ruler, between: (symbol: string) => string): Line {
  const isPost = (column: number): boolean => column >= left && column <= right && (column - left) % pitch === 0
  return { number, text: redraw(text.padEnd(right + 1), (symbol, column) => (isPost(column) ? '+' : between(symbol))) }
}

function redraw(text: string, change: (symbol: string, column: number) => string): string {
  return text.split('').map(change).join('')
}

/** The outermost columns with an upright stroke, and the step that all such columns share. Null if they share none. */
function measure(lines: readonly Line[], upright: RegExp): Ruler | null {
  const columns = new Set<number>()
  for (const { text } of lines) for (const { index } of text.matchAll(upright)) columns.add(index)
  const [left, ...others] = [...columns].sort((a, b) => a - b)
  const pitch = others.reduce((step, column) => greatestCommonDivisor(column - left, step), 0)
  return pitch < 2 ? null : { left, right: others[others.length - 1], pitch }
}
