import { hasPngSignature } from 'fast-png'
import { Puzzle } from '../../puzzle.ts'
import { tidyTitle } from '../labels.ts'
import { chooseEnds } from './ends.ts'
import { readJson } from './json.ts'
import { isBlank, splitLines } from './lines.ts'
import { isMovingAi, readMovingAi } from './moving-ai.ts'
import { readPng } from './png.ts'
import { type ImportOptions, type ImportRefusal, type Reading, refuse, refuseIfFileTooBig } from './reading.ts'
import { readRows } from './rows.ts'

export interface Imported {
  readonly ok: true
  /** Its start or goal is null where neither the file nor the options give one. */
  readonly puzzle: Puzzle
  readonly title: string | null
  /** In a matrix, the digit that was taken as the wall. */
  readonly wall?: 0 | 1
  /** @internal Whether the option `costs` would read the file another way. */
  readonly mayBeCosts?: boolean
  /** Every choice that was made for the user, a sentence each. */
  readonly notes: readonly string[]
}

/** Reads a maze file of any kind that we know, recognised by its content. Never throws. */
export function importMaze(bytes: Uint8Array, options: ImportOptions = {}): Imported | ImportRefusal {
  const reading = refuseIfFileTooBig(bytes.length) ?? read(bytes, options)
  if (!reading.ok) return reading
  const ends = chooseEnds(reading, options)
  if (!ends.ok) return ends
  return {
    ok: true,
    puzzle: Puzzle.of(reading.maze, ends.start, ends.goal),
    title: tidyTitle(reading.title ?? '') || null,
    wall: reading.wall,
    mayBeCosts: reading.mayBeCosts,
    notes: [...reading.notes, ...ends.notes],
  }
}

function read(bytes: Uint8Array, options: ImportOptions): Reading | ImportRefusal {
  if (hasPngSignature(bytes)) return readPng(bytes, options)
  const text = new TextDecoder().decode(bytes)
  if (text.includes('\0')) {
    return refuse('unreadable', 'This file is neither UTF-8 text nor a PNG picture. Save it as one of those.')
  }
  const opening = text.trimStart()
  if (/^((```|\/\/).*\s+)?\{\s*"/.test(opening.slice(0, 1000))) return readJson(text.replace(/^```.*/gm, ''))
  if (/^<(\?xml|svg|!doctype|html)/i.test(opening)) {
    return refuse('unreadable', "SVG and HTML files can't be imported. Use the maze's text, JSON, CSV or PNG file.")
  }
  const lines = splitLines(text)
  if (!Array.isArray(lines)) return lines
  if (lines.every((line) => isBlank(line.text))) return refuse('unreadable', 'This file is empty.')
  return isMovingAi(lines) ? readMovingAi(lines) : readRows(lines, options)
}
