import type { Position } from '../position.ts'

/** The letters of `setColor`, from mms. A capital is the darker shade. */
export const COLOR_NAMES = {
  k: 'black',
  b: 'blue',
  a: 'grey',
  c: 'cyan',
  g: 'green',
  o: 'orange',
  r: 'red',
  w: 'white',
  y: 'yellow',
  B: 'dark blue',
  C: 'dark cyan',
  A: 'dark grey',
  G: 'dark green',
  O: 'dark orange',
  R: 'dark red',
  V: 'dark violet',
  Y: 'dark yellow',
} as const
export type ColorLetter = keyof typeof COLOR_NAMES

export function isColorLetter(letter: string): letter is ColorLetter {
  return Object.hasOwn(COLOR_NAMES, letter)
}

/** A cell's text is at most this many printable ASCII characters. */
export const MAX_TEXT_LENGTH = 10

const PLAIN_LETTERS = {
  'turn-left': 'l',
  'turn-right': 'r',
  crash: 'x',
  /** The mouse is put back on the start, facing north. */
  reset: 'z',
  'clear-colors': 'K',
  'clear-texts': 'U',
  'no-trail': 'n',
} as const

const CELL_LETTERS = {
  add: 'a',
  visit: 'v',
  'clear-color': 'k',
  'clear-text': 'u',
  /** The program believes that this cell is a wall. */
  wall: 'w',
  'clear-wall': 'W',
} as const

/** One thing that a program did. Cells are ours, with (0, 0) at the top left. */
export type RunEvent =
  | { readonly kind: keyof typeof PLAIN_LETTERS }
  | { readonly kind: keyof typeof CELL_LETTERS; readonly cell: Position }
  /** How far the mouse really went, straight ahead. If a wall stopped it short, a crash follows. */
  | { readonly kind: 'move'; readonly halfSteps: number }
  | { readonly kind: 'color'; readonly cell: Position; readonly color: ColorLetter }
  | { readonly kind: 'text'; readonly cell: Position; readonly text: string }
  | { readonly kind: 'trail'; readonly cells: readonly Position[] }

/** Why a run stopped. `judged` is an answer or a broken rule, and `at-goal` is `--until-goal`. */
export const ENDINGS = [
  'judged',
  'at-goal',
  'exited',
  'command-limit',
  'time-limit',
  'crashed',
  'flooded',
  'diagonal',
  'not-started',
] as const
export type Ending = (typeof ENDINGS)[number]

/** One run of a program, as plain data. It holds no figures: `checkRun` works those out. */
export interface RunRecord {
  /** Whether a square is two of our steps, or one. */
  readonly isThinWalled: boolean
  /** A word an event, with spaces between. It is ASCII that JSON need not escape. `readEvents` reads it. */
  readonly events: string
  readonly ending: Ending
  /** Whether the run outgrew the limits. The record then holds its beginning, and its answer if that fits. */
  readonly isCut: boolean
}

/** The most characters in `events`, so that a record fits in one message. */
export const MAX_RECORD_LENGTH = 900_000
/** The most steps in a record. An event is one step, but a move is one for each half step. */
export const MAX_RECORD_STEPS = 200_000
/** Kept free for the answer, which comes last. */
const ANSWER_LENGTH = 100_000

export function stepsIn(event: RunEvent): number {
  return event.kind === 'move' ? event.halfSteps : 1
}

/** Collects a run's events, as far as the limits allow. */
export class RecordWriter {
  private readonly words: string[] = []
  private length = 0
  private steps = 0
  private isCut = false

  add(event: RunEvent): void {
    const isAnswer = event.kind === 'trail' || event.kind === 'no-trail'
    if (this.isCut && !isAnswer) return
    const word = wordFor(event)
    const length = this.length + word.length + 1
    const steps = this.steps + stepsIn(event)
    const fits = isAnswer
      ? length <= MAX_RECORD_LENGTH
      : length <= MAX_RECORD_LENGTH - ANSWER_LENGTH && steps < MAX_RECORD_STEPS
    if (!fits) {
      this.isCut = true
      return
    }
    this.words.push(word)
    this.length = length
    this.steps = steps
  }

  finish(isThinWalled: boolean, ending: Ending): RunRecord {
    return { isThinWalled, events: this.words.join(' '), ending, isCut: this.isCut }
  }
}

export function wordFor(event: RunEvent): string {
  const at = ({ x, y }: Position): string => `${x},${y}`
  if (event.kind === 'move') return `m${event.halfSteps}`
  if (event.kind === 'trail') return `p${event.cells.map(at).join(';')}`
  if (event.kind === 'color') return `c${at(event.cell)}:${event.color}`
  if (event.kind === 'text') return `t${at(event.cell)}:${encodeURIComponent(event.text)}`
  return 'cell' in event ? CELL_LETTERS[event.kind] + at(event.cell) : PLAIN_LETTERS[event.kind]
}

function byLetter<Kind extends string>(letters: Record<Kind, string>): Map<string, Kind> {
  return new Map((Object.keys(letters) as Kind[]).map((kind) => [letters[kind], kind]))
}

const PLAIN_KINDS = byLetter(PLAIN_LETTERS)
const CELL_KINDS = byLetter(CELL_LETTERS)
const ENCODED_TEXT = new RegExp(`^([\\w.!~*'()-]|%[2-6][\\dA-F]|%7[\\dA-E]){1,${MAX_TEXT_LENGTH}}$`)

/** Null if any word is not an event. */
export function readEvents({ events }: Pick<RunRecord, 'events'>): RunEvent[] | null {
  const read = events === '' ? [] : events.split(' ').map(readEvent)
  return read.every((event) => event !== null) ? read : null
}

function readEvent(word: string): RunEvent | null {
  const plainKind = PLAIN_KINDS.get(word)
  if (plainKind) return { kind: plainKind }
  const letter = word[0]
  const rest = word.slice(1)
  if (letter === 'm') return /^[1-9]\d{0,3}$/.test(rest) ? { kind: 'move', halfSteps: Number(rest) } : null
  if (letter === 'p') {
    const cells = rest === '' ? [] : rest.split(';').map(readCell)
    return cells.every((cell) => cell !== null) ? { kind: 'trail', cells } : null
  }
  const [place, value = '', ...extra] = rest.split(':')
  const cell = readCell(place)
  if (!cell || extra.length > 0) return null
  if (letter === 'c') return isColorLetter(value) ? { kind: 'color', cell, color: value } : null
  if (letter === 't') return ENCODED_TEXT.test(value) ? { kind: 'text', cell, text: decodeURIComponent(value) } : null
  const kind = CELL_KINDS.get(letter)
  return kind && place === rest ? { kind, cell } : null
}

function readCell(text: string): Position | null {
  const match = /^(-?\d{1,10}),(-?\d{1,10})$/.exec(text)
  return match && { x: Number(match[1]), y: Number(match[2]) }
}
