import { DIRECTIONS, Direction } from '../direction.ts'
import type { Position } from '../position.ts'
import type { Course } from './course.ts'
import type { Mouse } from './mouse.ts'
import { isColorLetter, MAX_TEXT_LENGTH, type RunEvent } from './record.ts'
import type { Effort } from './score.ts'

/** What a line leads to. */
export interface Effect {
  readonly events?: readonly RunEvent[]
  readonly answer?: string
  readonly isDiagonal?: boolean
}

export interface Situation {
  readonly course: Course
  readonly mouse: Mouse
  /** The answer to `maze`. */
  mazeText(): string
}

/** Gets the words after the command's name, and the whole line. Null means that they don't fit the command. */
type Command = (situation: Situation, words: readonly string[], line: string) => Effect | null

const NOTHING: Effect = {}
const SIDES = ['n', 'e', 's', 'w']

const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    mazeWidth: bare(({ course }) => ({ answer: `${course.squares.width}` })),
    mazeHeight: bare(({ course }) => ({ answer: `${course.squares.height}` })),
    wallFront: feel(0),
    wallRight: feel(1),
    wallBack: feel(2),
    wallLeft: feel(3),
    wallFrontRight: feel(0, 1),
    wallBackRight: feel(2, 1),
    wallBackLeft: feel(2, 3),
    wallFrontLeft: feel(0, 3),
    moveForward: move(2),
    moveForwardHalf: move(1),
    turnRight: acknowledge('turn-right'),
    turnRight90: acknowledge('turn-right'),
    turnLeft: acknowledge('turn-left'),
    turnLeft90: acknowledge('turn-left'),
    turnRight45: bare(() => ({ isDiagonal: true })),
    turnLeft45: bare(() => ({ isDiagonal: true })),
    setWall: noteWall('wall'),
    clearWall: noteWall('clear-wall'),
    setColor: (situation, words) => {
      const color = words[2]
      if (words.length !== 3 || !isColorLetter(color)) return null
      return onSquare(situation, words, (cell) => ({ kind: 'color', cell, color }))
    },
    clearColor: clear('clear-color'),
    clearAllColor: bare(() => ({ events: [{ kind: 'clear-colors' }] })),
    setText: (situation, words, line) => {
      const written = line.replace(/^\s*\S+\s+\S+\s+\S+ ?/, '').slice(0, MAX_TEXT_LENGTH)
      const text = written.replace(/[^ -~]/gu, '?').trimEnd()
      return onSquare(situation, words, (cell) => (text ? { kind: 'text', cell, text } : { kind: 'clear-text', cell }))
    },
    clearText: clear('clear-text'),
    clearAllText: bare(() => ({ events: [{ kind: 'clear-texts' }] })),
    wasReset: bare(() => ({ answer: 'false' })),
    ackReset: acknowledge('reset'),
    getStat: ({ mouse }, words) => (words.length === 1 ? { answer: `${statOf(mouse, words[0]) ?? -1}` } : null),

    maze: bare((situation) => ({ answer: situation.mazeText() })),
    add: report('add'),
    visit: report('visit'),
    trail: (_situation, words) => {
      // "trail found!" is a stray print. Numbers in the wrong form are an answer, and a wrong one.
      if (words.some((word) => /[a-z]/i.test(word))) return null
      const cells = Array.from({ length: Math.ceil(words.length / 2) }, (_, step) => positionAt(words, 2 * step))
      return { events: [{ kind: 'trail', cells: cells.every((cell) => cell !== null) ? cells : [] }] }
    },
    noTrail: bare(() => ({ events: [{ kind: 'no-trail' }] })),
  }),
)

/** For each command that needs words after its name. */
const EXAMPLE_WORDS: Record<string, string> = {
  setWall: '3 4 n',
  clearWall: '3 4 n',
  setColor: '3 4 g',
  clearColor: '3 4',
  setText: '3 4 abc',
  clearText: '3 4',
  getStat: 'score',
  add: '3 4',
  visit: '3 4',
  trail: '3 4 3 5 4 5',
}

/** Null for a line that is no command. */
export function effectOf(line: string, situation: Situation): Effect | null {
  const [name, ...words] = line.trim().split(/\s+/)
  return COMMANDS.get(name)?.(situation, words, line) ?? null
}

/** How to write the command that this line begins with, in any case. Null if it begins with none. */
export function exampleFor(line: string): string | null {
  const spelling = /^[a-z_\d]*/.exec(line.toLowerCase())?.[0].replaceAll('_', '')
  const name = [...COMMANDS.keys()].find((each) => each.toLowerCase() === spelling)
  return name ? `${name} ${EXAMPLE_WORDS[name] ?? ''}`.trim() : null
}

function bare(effect: (situation: Situation) => Effect): Command {
  return (situation, words) => (words.length === 0 ? effect(situation) : null)
}

function acknowledge(kind: 'turn-left' | 'turn-right' | 'reset'): Command {
  return bare(() => ({ events: [{ kind }], answer: 'ack' }))
}

/** Looks so many quarter turns clockwise from the mouse's heading. Two of them make a diagonal. */
function feel(...quarters: number[]): Command {
  return ({ mouse }, words) => {
    if (words.length > 1) return null
    const halfSteps = Math.max(1, countIn(words))
    const way = quarters.map((quarter) => DIRECTIONS[(DIRECTIONS.indexOf(mouse.heading) + quarter) % 4])
    return { answer: `${mouse.clearAhead(halfSteps, way) < halfSteps}` }
  }
}

/** The mouse goes as far as it can, and crashes if that is not the whole way. */
function move(halfStepsEach: number): Command {
  return ({ mouse }, words) => {
    if (words.length > 1) return null
    const asked = halfStepsEach * countIn(words)
    const halfSteps = asked > 0 ? mouse.clearAhead(asked) : 0
    const events: RunEvent[] = halfSteps > 0 ? [{ kind: 'move', halfSteps }] : []
    if (asked > 0 && halfSteps === asked) return { events, answer: 'ack' }
    return { events: [...events, { kind: 'crash' }], answer: 'crash' }
  }
}

function noteWall(kind: 'wall' | 'clear-wall'): Command {
  return (situation, words) => {
    const side = DIRECTIONS[SIDES.indexOf(words[2])]
    if (words.length !== 3 || !side) return null
    return onSquare(situation, words, (cell) => ({ kind, cell: Direction.getNeighbor(side, cell) }))
  }
}

function clear(kind: 'clear-color' | 'clear-text'): Command {
  return (situation, words) => (words.length === 2 ? onSquare(situation, words, (cell) => ({ kind, cell })) : null)
}

function report(kind: 'add' | 'visit'): Command {
  return (_situation, words) => {
    const cell = words.length === 2 ? positionAt(words, 0) : null
    return cell && { events: [{ kind, cell }] }
  }
}

/** As in mms, drawing outside the maze does nothing. */
function onSquare({ course }: Situation, words: readonly string[], draw: (cell: Position) => RunEvent): Effect | null {
  const square = positionAt(words, 0)
  if (!square) return null
  const cell = course.squares.cellOf(square)
  return cell ? { events: [draw(cell)] } : NOTHING
}

const STAT_FIELDS: ReadonlyMap<string, keyof Effort> = new Map([
  ['distance', 'distance'],
  ['turns', 'turns'],
  ['effective-distance', 'effectiveDistance'],
])

function statOf({ scorecard }: Mouse, name: string): number | null {
  if (name === 'score') return scorecard.score
  const [, scope, figure] = /^(total|best-run|current-run)-(.*)$/.exec(name) ?? []
  const effort = scope === 'total' ? scorecard.total : scope === 'best-run' ? scorecard.best : scorecard.current
  const field = STAT_FIELDS.get(figure)
  if (!effort || !field) return null
  // Programs read a distance as a whole number, even after a half step.
  return field === 'distance' ? Math.floor(effort.distance) : effort[field]
}

function wholeNumberIn(word: string = ''): number | null {
  return /^[+-]?\d{1,10}$/.test(word) ? Number(word) : null
}

/** As in mms, a count that is left out is 1, and one that is not a whole number is 0. */
function countIn(words: readonly string[]): number {
  return words.length === 0 ? 1 : (wholeNumberIn(words[0]) ?? 0)
}

function positionAt(words: readonly string[], place: number): Position | null {
  const x = wholeNumberIn(words[place])
  const y = wholeNumberIn(words[place + 1])
  return x === null || y === null ? null : { x, y }
}
