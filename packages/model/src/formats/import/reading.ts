import { MAX_SIDE, type Maze, type Size } from '../../maze.ts'
import type { Position } from '../../position.ts'
import type { Legend, Mark } from './legend.ts'

/** The user's choices, for what the file leaves open or gets wrong. */
export interface ImportOptions {
  /** In a matrix, the digit that is a wall. */
  readonly wall?: 0 | 1
  /** In text and CSV, takes the digits as costs, even where 2 and 3 could be the ends. */
  readonly costs?: boolean
  /** In a picture, the pixels along a cell's side. */
  readonly cellSize?: number
  /** Overrules what the importer would assume, mark by mark. Of a picture's colours, the nearest counts. */
  readonly legend?: Legend
  readonly start?: Position
  readonly goal?: Position
}

/** What one format's reader found, before the ends are chosen. */
export interface Reading {
  readonly ok: true
  readonly maze: Maze
  readonly start: Position | null
  readonly goals: readonly Position[]
  /** Whether the file says that it has no other ends, so that gaps in the border must not become ends. */
  readonly allEndsMarked?: boolean
  /** Whether a gap in the border may be the one end that is missing. */
  readonly mayEndAtGap?: boolean
  /** Whether the file says that its start hides the goal. A goal that it marks counts for more. */
  readonly isGoalOnStart?: boolean
  /** Whether it is squares with thin walls between them, as a micromouse knows a maze. */
  readonly isThinWalled?: boolean
  readonly title?: string
  readonly wall?: 0 | 1
  /** Whether the option `costs` would read the file another way. */
  readonly mayBeCosts?: boolean
  /** The symbols or colours found, commonest first. Absent where a legend would change nothing. */
  readonly marks?: readonly Mark[]
  /** Whether the role of a mark, or of a blank line, was a guess. */
  readonly isUncertain?: boolean
  readonly notes: readonly string[]
}

/** The codes that begin with `which` are questions, which the options `wall`, `legend` and `cellSize` answer. */
export interface ImportRefusal {
  readonly ok: false
  readonly code: 'unreadable' | 'too-big' | 'bad-end' | 'which-wall' | 'which-marks' | 'which-cell-size'
  readonly message: string
  /** @internal The number of the line that the message names. */
  readonly line?: number
  /** The symbols or colours found, commonest first, if the option `legend` could make the file readable. */
  readonly marks?: readonly Mark[]
  /** @internal Whether the option `costs` would read the file another way. */
  readonly mayBeCosts?: boolean
}

export function refuse(code: ImportRefusal['code'], message: string): ImportRefusal {
  return { ok: false, code, message }
}

export function unreadable(message: string): ImportRefusal {
  return refuse('unreadable', message)
}

export function refuseLine(line: { readonly number: number }, cause: string): ImportRefusal {
  return { ...unreadable(`Line ${line.number}: ${cause}`), line: line.number }
}

export const MAX_FILE_BYTES = 16 * 2 ** 20

export function refuseIfTooBig({ width, height }: Size): ImportRefusal | null {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return null
  return refuse('too-big', `This maze is ${width}x${height}, and a maze has at most 2,048 cells a side.`)
}

/** A short piece of the file, safe to show in a terminal. */
export function quote(text: string): string {
  const shown = text.length > 30 ? `${text.slice(0, 30)}…` : text
  return `"${shown.replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)}"`
}

export function cellCount(count: number): string {
  return count === 1 ? '1 cell' : `${count} cells`
}
