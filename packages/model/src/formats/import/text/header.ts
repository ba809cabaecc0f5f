import type { Maze, Size } from '../../../maze.ts'
import { nameCell, Position } from '../../../position.ts'
import { gapsInBorder } from '../../border.ts'
import { quote, type Reading } from '../reading.ts'
import { andMore, type Line, numbersIn } from './lines.ts'
import { ROLE_WORDS } from './written-legend.ts'

/** Whether the numbers are the height, or the width and the height in either order, in cells or in squares. */
export function namesSize(numbers: readonly number[], size: Size): boolean {
  return sizeIn(numbers, size) !== null
}

interface NamedSize {
  readonly isInSquares: boolean
  /** Null where the maze is square, or only one number is given. */
  readonly isRowsFirst: boolean | null
}

function sizeIn(numbers: readonly number[], { width, height }: Size): NamedSize | null {
  for (const isInSquares of [false, true]) {
    const [first, second] = numbers.map((number) => (isInSquares ? 2 * number + 1 : number))
    if (numbers.length === 1 && first === height && (!isInSquares || width === height))
      return { isInSquares, isRowsFirst: null }
    const [isRowsFirst, isColumnsFirst] = [first === height && second === width, first === width && second === height]
    if (isRowsFirst || isColumnsFirst) return { isInSquares, isRowsFirst: width === height ? null : isRowsFirst }
  }
  return null
}

/** A number above or below the rows. */
interface Figure {
  readonly value: number
  readonly line: Line
}

const COMMENT = /\s(\/\/|[#%(]|<?-+) ?[a-z].*/i
const POSITION = String.raw`\b[a-z ]{0,10}\W{1,4}(\d+)[ ,;]+(\d+)`
const NAMED_ENDS = [ROLE_WORDS.start, ROLE_WORDS.goal].map((words) => new RegExp(`\\b(?:${words})${POSITION}`, 'i'))

/** Takes the size and the unmarked ends from the lines round the rows, and notes which lines were passed over. */
export function withHeader(reading: Reading, captions: readonly Line[], countings = COUNTINGS): Reading {
  const figures = captions.flatMap((line) =>
    numbersIn({ ...line, text: line.text.replace(COMMENT, '') }).map((value) => ({ value, line })),
  )
  const size = findSize(figures, reading)
  const others = figures.filter((figure) => !size?.figures.includes(figure))
  const [start, goal] = NAMED_ENDS.map((pattern, end) => {
    const line = captions.find(({ text }) => pattern.test(text))
    const named =
      line &&
      pattern
        .exec(line.text)
        ?.slice(1)
        .map((value) => ({ value: Number(value), line }))
    // Without a size, a lone pair is more likely a wrong size than a start.
    return named ?? (others.length === 4 || (size && others.length === 2) ? others.slice(2 * end, 2 * end + 2) : [])
  })
  const isLonePair = others.length === 2 && start[0] === others[0]
  const wanted =
    isLonePair && (reading.start || reading.goals.length > 0)
      ? { start: [], goal: [] }
      : { start: reading.start ? [] : start, goal: reading.goals.length > 0 ? [] : goal }
  const ends = readEnds(wanted, reading, size, countings)

  const used = new Set([...(size?.figures ?? []), ...wanted.start, ...wanted.goal].map(({ line }) => line))
  const ignored = captions.filter((line) => !used.has(line))
  const notes = [
    ...(size ? [`Took the size from line ${size.figures[0].line.number}.`] : []),
    ...ignored
      .slice(0, 1)
      .map(
        ({ number, text }) =>
          `Left out line ${number} (${quote(text.trim())})${andMore(ignored)}: not part of the maze.`,
      ),
  ]
  return { ...reading, ...ends, notes: [...notes, ...reading.notes, ...(ends.notes ?? [])] }
}

/** The size comes before the ends, or after them. */
function findSize(figures: readonly Figure[], { maze }: Reading): (NamedSize & { figures: Figure[] }) | null {
  const lone = figures.length % 2 === 1 ? [figures.slice(0, 1)] : []
  for (const candidate of [...(figures.length === 5 ? lone : []), figures.slice(0, 2), figures.slice(-2), ...lone]) {
    const size = sizeIn(
      candidate.map(({ value }) => value),
      maze,
    )
    if (size) return { ...size, figures: candidate }
  }
  return null
}

/** One way to count positions. */
interface Counting {
  readonly isRowsFirst: boolean
  readonly isFromBottom?: boolean
  readonly from: number
}

const COUNTINGS: readonly Counting[] = [0, 1].flatMap((from) =>
  [true, false].map((isRowsFirst) => ({ isRowsFirst, from })),
)

/** Tries each way of counting. The ends are taken if the grid bears out just one, and are otherwise left to the user. */
function readEnds(
  wanted: Record<'start' | 'goal', Figure[]>,
  reading: Reading,
  size: NamedSize | null,
  countings: readonly Counting[],
): Partial<Reading> {
  const names = (['start', 'goal'] as const).filter((end) => wanted[end].length > 0)
  if (names.length === 0) return {}
  const { maze } = reading
  const isInSquares = size?.isInSquares ?? reading.isThinWalled ?? false
  const cellOf = (pair: readonly Figure[], { isRowsFirst, isFromBottom, from }: Counting): Position => {
    const [first, second] = pair.map(({ value }) => (isInSquares ? 2 * (value - from) + 1 : value - from))
    return isRowsFirst ? { x: second, y: first } : { x: first, y: isFromBottom ? maze.height - 1 - second : second }
  }
  const fitting = narrow(
    countings
      .map((counting) => ({ ...counting, cells: names.map((end) => cellOf(wanted[end], counting)) }))
      .filter(({ cells }) => cells.every((cell) => maze.getStateFor(cell) !== 'CLOSED')),
    ({ cells }) => cells.every((cell) => isGap(cell, maze)),
    ({ isRowsFirst }) => isRowsFirst === size?.isRowsFirst,
  )

  const numbers = [...new Set(names.map((end) => wanted[end][0].line.number))]
  const source = `${numbers.length > 1 ? 'lines' : 'line'} ${numbers.join(' and ')}`
  const what = `the ${names.join(' and the ')}`
  const readings = [...new Set(fitting.map(({ cells }) => cells.map(nameCell).join(' and ')))]
  if (readings.length !== 1) {
    const why = readings.length > 0 ? `could mean ${readings.join(', or ')}` : 'would be in a wall or outside the maze'
    return { notes: [`Did not take ${what} from ${source}: the numbers ${why}.`] }
  }
  const [{ cells, isRowsFirst, from }] = fitting
  const how = `${isRowsFirst ? 'row then column' : 'column then row'}, counting ${isInSquares ? 'squares ' : ''}from ${from}`
  return {
    start: names.includes('start') ? cells[0] : reading.start,
    goals: names.includes('goal') ? cells.slice(-1) : reading.goals,
    notes: [`Took ${what} from ${source}, as ${how}: ${readings[0]}.`],
  }
}

function isGap(cell: Position, maze: Maze): boolean {
  return gapsInBorder(maze)?.some((gap) => Position.equals(gap, cell)) ?? false
}

/** Applies each preference in turn, unless it would leave nothing. */
function narrow<Choice>(choices: Choice[], ...preferences: ((choice: Choice) => boolean)[]): Choice[] {
  return preferences.reduce((left, prefers) => (left.some(prefers) ? left.filter(prefers) : left), choices)
}
