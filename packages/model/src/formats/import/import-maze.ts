import { hasPngSignature } from 'fast-png'
import { Puzzle } from '../../puzzle.ts'
import { tidyTitle } from '../labels.ts'
import { DIALECTS, gridRules, readCharacterGrid } from './character-grid.ts'
import { chooseEnds } from './ends.ts'
import { readJson } from './json.ts'
import { hasWord, isBlank, type Line, labelOf, type RowRules, refuseAsNoMaze, splitLines } from './lines.ts'
import { matrixRules, readMatrix, SEPARATORS } from './matrix.ts'
import { isMovingAi, readMovingAi } from './moving-ai.ts'
import { readPng } from './png.ts'
import {
  type ImportOptions,
  type ImportRefusal,
  type Reading,
  refuse,
  refuseIfFileTooBig,
  refuseLine,
} from './reading.ts'
import { readThinWalls, THIN_WALL_RULES } from './thin-walls.ts'

export interface Imported {
  readonly ok: true
  /** Its start or goal is null where neither the file nor the options give one. */
  readonly puzzle: Puzzle
  readonly title: string | null
  /** In a matrix, the digit that was taken as the wall. */
  readonly wall?: 0 | 1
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

const SAMPLE_LINES = 64

/** Tries each format's rules on a sample of the lines, and reads the file in the format that matches the most text. */
function readRows(lines: readonly Line[], options: ImportOptions): Reading | ImportRefusal {
  const filled = lines.filter(({ text }) => !isBlank(text))
  const stride = Math.ceil(filled.length / SAMPLE_LINES)
  const sample = filled.filter(({ text }, index) => index % stride === 0 && !labelOf(text))
  const weigh = (rules: RowRules): number =>
    sample.reduce((sum, { text }) => sum + (rules.isRow(text) ? text.trim().length : 0), 0)

  const grids = DIALECTS.map((dialect) => ({
    weight: weigh(gridRules(dialect)),
    read: () => readCharacterGrid(lines, dialect),
  }))
  const matrices = SEPARATORS.map((separator) => ({
    weight: weigh(matrixRules(separator)),
    read: () => readMatrix(lines, separator, options),
  }))
  const thinWalls = { weight: weigh(THIN_WALL_RULES), read: () => readThinWalls(lines) }
  // "# . #" fits both a grid and a matrix. If dots are the floor, the spaces are separators, so a matrix wins a tie.
  const hasDots = sample.some(({ text }) => /\S +\.|\. +[#.]/.test(text) && !hasWord(text))
  const readers = hasDots ? [...matrices, ...grids, thinWalls] : [...grids, ...matrices, thinWalls]
  const best = readers.reduce((leader, reader) => (reader.weight > leader.weight ? reader : leader))
  return best.weight > 0 ? best.read() : explainNoRows(sample[0] ?? filled[0])
}

/** Explains a file in which no line is a valid row, as when each ends with a remark, by its first line. */
function explainNoRows(line: Line): ImportRefusal {
  const formats = [...SEPARATORS.filter(Boolean).map(matrixRules), ...DIALECTS.map(gridRules)]
  const nearest = formats.find((rules) => rules.isDamagedRow(line.text, line.text))
  return nearest ? refuseLine(line, nearest.whyNotRow(line.text)) : refuseAsNoMaze(line)
}
