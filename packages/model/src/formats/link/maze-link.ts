import { type Size, whyNotSize } from '../../maze.ts'
import type { Puzzle } from '../../puzzle.ts'
import { type ImportRefusal, refuse, unreadable } from '../import/reading.ts'
import { tidyTitle } from '../labels.ts'
import { findMazeCode, MAX_CODE_LENGTH, mazeAddress } from './address.ts'
import { Coder, Malformed, TooNew } from './coder.ts'
import { DAMAGED, seal, TOO_NEW, unseal } from './envelope.ts'
import { readPuzzle, writePuzzle } from './puzzle-part.ts'
import { RangeDecoder, RangeEncoder } from './range-coder.ts'
import { type LinkedRun, MAX_LINKED_MOVES, readRun, writeRun } from './run-part.ts'
import { type LinkedWatch, readWatch, writeWatch } from './watch-part.ts'

/** A link holds this many cells, in any shape. */
export const LARGEST_LINKED: Size = { width: 256, height: 256 }

const NOT_A_LINK = unreadable('This link holds no maze. It may have been cut short: ask for it again.')
const TOO_DETAILED = refuse('too-big', 'This maze needs a link of more than 8,000 characters. Export it as a file.')
const RUN_TOO_LONG = refuse('too-big', 'This run is too long for a link.')

export interface LinkedMaze {
  readonly puzzle: Puzzle
  readonly title?: string
  readonly watch?: LinkedWatch
  readonly run?: LinkedRun
}

function refuseSize({ width, height }: Size): ImportRefusal | null {
  if (width * height <= LARGEST_LINKED.width * LARGEST_LINKED.height) return null
  return refuse(
    'too-big',
    `A link holds up to 256x256 cells, or as many, and this maze is ${width}x${height}. Export it as a file.`,
  )
}

/** A link that holds the whole maze. `base` is where the game is served, and ends in a slash. */
export function writeMazeLink(base: string, linked: LinkedMaze): { ok: true; link: string } | ImportRefusal {
  const { puzzle, title = '', watch, run } = linked
  const tooBig = refuseSize(puzzle.maze)
  if (tooBig) return tooBig
  if (run && run.moves.length > MAX_LINKED_MOVES) return RUN_TOO_LONG

  const encoder = new RangeEncoder()
  const coder = new Coder(encoder)
  coder.number('side', puzzle.getWidth())
  coder.number('side', puzzle.getHeight())
  writePuzzle(coder, puzzle)
  coder.text(tidyTitle(title))
  if (coder.flag('has a watch', watch !== undefined) && watch) writeWatch(coder, watch)
  if (coder.flag('has a run', run !== undefined) && run) writeRun(coder, run)
  // A later release may set this and add parts. This one stops reading before it.
  coder.flag('has more', false)

  const code = seal(encoder.finish())
  if (code.length > MAX_CODE_LENGTH) return run ? RUN_TOO_LONG : TOO_DETAILED
  return { ok: true, link: mazeAddress(base, code) }
}

/** Reads the first maze link in the text, which may have words around it and line breaks in it. Never throws. */
export function readMazeLink(text: string): ({ ok: true } & LinkedMaze) | ImportRefusal {
  const code = findMazeCode(text)
  if (code === null) return NOT_A_LINK
  const body = unseal(code)
  if (!Array.isArray(body)) return body
  try {
    return readBody(new Coder(new RangeDecoder(body)))
  } catch (error) {
    if (error instanceof TooNew) return TOO_NEW
    if (error instanceof Malformed) return DAMAGED
    throw error
  }
}

function readBody(coder: Coder): ({ ok: true } & LinkedMaze) | ImportRefusal {
  const size = { width: coder.number('side'), height: coder.number('side') }
  const refusal = refuseSize(size) ?? (whyNotSize(size) && DAMAGED)
  if (refusal) return refusal
  const puzzle = readPuzzle(coder, size)
  const title = tidyTitle(coder.text()) || undefined
  const watch = coder.flag('has a watch') ? readWatch(coder) : undefined
  const run = coder.flag('has a run') ? readRun(coder) : undefined
  return { ok: true, puzzle, title, watch, run }
}
