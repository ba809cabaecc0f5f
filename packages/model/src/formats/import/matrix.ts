import { type FieldRules, fieldRules, hasFields, type Separator } from './fields.ts'
import { findBlock, type Line, readCaptions, refuseIfRagged } from './lines.ts'
import type { ImportOptions, ImportRefusal, Reading } from './reading.ts'
import { GOAL_LETTERS, readSymbols, START_LETTERS } from './symbols.ts'
import { guessWall, wallNamedIn, withoutLegend } from './wall-digit.ts'

const STARTS = `2${START_LETTERS}`
const GOALS = `3${GOAL_LETTERS}`

export function matrixRules(separator: Separator): FieldRules {
  return fieldRules(separator, {
    symbols: `01${STARTS}${GOALS}${separator ? '#.' : ''}`,
    advice: 'A cell is 0 or 1, a start (S or 2) or a goal (G, F or 3).',
  })
}

/** Cells with a separator between them: 0 and 1, or `#` and `.`. */
export function readMatrix(
  lines: readonly Line[],
  separator: Separator,
  options: ImportOptions,
): Reading | ImportRefusal {
  const rules = matrixRules(separator)
  const block = findBlock(lines.filter(hasFields), rules)
  if (!block.ok) return block
  const rows = block.rows.map(({ number, text }) => ({ number, text: rules.symbolsOf(text) }))
  const captions = [...block.captions]
  if (beginsWithSize(rows)) {
    rows.shift()
    captions.unshift(block.rows[0])
  }
  const ragged = refuseIfRagged(rows)
  if (ragged) return ragged

  const has = (pattern: RegExp): boolean => rows.some(({ text }) => pattern.test(text))
  const described = readCaptions(withoutLegend(captions))
  const notes = [...described.notes]
  if (has(/[23]/)) notes.push('Took 2 as the start and 3 as the goal.')
  const read = (wall?: 0 | 1): Reading | ImportRefusal => {
    const reading = readSymbols(rows, { walls: `#${wall ?? ''}`, starts: STARTS, goals: GOALS })
    return reading.ok ? { ...reading, ...described, wall, notes } : reading
  }

  if (!has(/[01]/)) return read()
  const wall = options.wall ?? wallNamedIn(captions)
  return wall === undefined ? guessWall(read) : read(wall)
}

/** Whether the first row is really the size. Coursework files often begin with one, and "3 3" also reads as a row. */
function beginsWithSize(rows: readonly Line[]): boolean {
  if (rows.length < 2 || rows[0].text.length === rows[1].text.length) return false
  const width = rows[1].text.length
  const height = rows.length - 1
  return [`${height}`, `${width}${height}`, `${height}${width}`].includes(rows[0].text)
}
