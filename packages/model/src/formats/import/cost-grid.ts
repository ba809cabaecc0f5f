import { setEndCosts } from '../end-costs.ts'
import { type CostLabels, takeCostLabels } from './cost-labels.ts'
import {
  type FieldRules,
  fieldRules,
  fieldsOf,
  hasFields,
  isColumnNumbers,
  SEPARATORS,
  type Separator,
} from './fields.ts'
import { findBlock, hasWord, heaviest, type Line, readCaptions, refuseIfRagged, sampleOf, weigh } from './lines.ts'
import type { ImportOptions, ImportRefusal, Reading } from './reading.ts'
import { GOAL_LETTERS, readCosts, readSymbols, START_LETTERS } from './symbols.ts'
import { guessWall, wallNamedIn, withoutLegend } from './wall-digit.ts'

/** A file read as a grid of costs, with the signs of whether it is one. */
export interface CostGrid {
  readonly result: Reading | ImportRefusal
  /** Whether the file says that its digits are costs. */
  readonly isLabelled: boolean
  readonly weight: number
  /** How many cells hold a digit from 2 to 9, and how many a 0. */
  readonly costCount: number
  readonly zeroCount: number
}

interface CostRules extends FieldRules {
  readonly separator: Separator
}

const ALPHABET = {
  symbols: `#.0123456789${START_LETTERS}${GOAL_LETTERS}`,
  advice: 'A cell is a wall (#), floor (a dot or 1), a cost from 2 to 9, a start (S) or a goal (G).',
}

/** Null if nothing in the file or the options speaks of costs. */
export function findCostGrid(allLines: readonly Line[], options: ImportOptions): CostGrid | null {
  const labels = takeCostLabels(allLines)
  const lines = labels.otherLines.filter(hasFields)
  const hasDigits = lines.some(({ text }) => /[2-9]/.test(text) && !hasWord(text))
  if (lines.length === 0 || !(labels.digitsAreCosts || options.costs || hasDigits)) return null

  const sample = sampleOf(lines)
  // The empty separator wins a tie, so that the row "2." is two cells and not one number.
  const candidates = SEPARATORS.map(costRules).reverse()
  const { rules, weight } = heaviest(candidates.map((rules) => ({ rules, weight: weigh(sample, rules) })))
  const header = findHeader(lines, rules)
  const body = lines.filter((line) => line !== header)
  const symbols = body.flatMap(({ text }) => (rules.isRow(text) ? rules.symbolsOf(text) : [])).join('')
  const reading = readGrid({ header, body, isLabelled: labels.digitsAreCosts }, rules, options)
  return {
    result: reading.ok ? withLabels(reading, labels) : reading,
    isLabelled: labels.digitsAreCosts,
    weight,
    costCount: symbols.replace(/[^2-9]+/g, '').length,
    zeroCount: symbols.replace(/[^0]+/g, '').length,
  }
}

function costRules(separator: Separator): CostRules {
  const rules = fieldRules(separator, ALPHABET)
  return {
    ...rules,
    separator,
    isDamagedRow(text, neighbor) {
      // "Maze 2" has three characters that could be cells.
      if (hasWord(text)) return separator !== '' && rules.isDamagedRow(text, neighbor)
      const isAsWide = rules.symbolsOf(text).length === rules.symbolsOf(neighbor).length
      const isNumbers = /\d/.test(text) && !/[^\P{L}SGsg]/u.test(text)
      return (isAsWide && isNumbers) || rules.isDamagedRow(text, neighbor)
    },
  }
}

interface GridLines {
  readonly header: Line | null
  readonly body: readonly Line[]
  readonly isLabelled: boolean
}

function readGrid(
  { header, body, isLabelled }: GridLines,
  rules: CostRules,
  options: ImportOptions,
): Reading | ImportRefusal {
  const block = findBlock(body, rules)
  if (!block.ok) return block
  const rows = block.rows.map(({ number, text }) => ({ number, text: rules.symbolsOf(text) }))
  const ragged = refuseIfRagged(rows)
  if (ragged) return ragged
  const captions = readCaptions([...(header ? [header] : []), ...withoutLegend(block.captions)])
  if (rules.separator && !isLabelled && rows[0].text.length > 2 && '123456789'.startsWith(rows[0].text)) {
    captions.notes.push(`Took line ${rows[0].number} as costs. If it only numbers the columns, remove it.`)
  }

  const read = (wall?: 0 | 1): Reading | ImportRefusal => {
    const reading = readSymbols(rows, { walls: `#${wall ?? ''}`, starts: START_LETTERS, goals: GOAL_LETTERS })
    if (!reading.ok) return reading
    readCosts(
      rows.map(({ text }) => text),
      reading.maze,
    )
    return { ...reading, ...captions, wall }
  }
  const wall = options.wall ?? wallNamedIn(block.captions)
  const withZero = rows.find(({ text }) => text.includes('0'))
  if (wall !== undefined || !withZero) return read(wall)
  const guess = guessWall(read)
  if (guess.ok || guess.code !== 'which-wall') return guess
  return { ...guess, message: `Line ${withZero.number} has a 0, which is not a cost. ${guess.message}` }
}

/** The line above the rows, if it gives their size or numbers their columns from 0. Either would pass for a row. */
function findHeader(lines: readonly Line[], rules: CostRules): Line | null {
  const [first, ...rest] = lines.filter(({ text }) => rules.isRow(text) || (/\d/.test(text) && !hasWord(text)))
  if (rest.length === 0) return null
  const width = rules.symbolsOf(rest[0].text).length
  const numbers = first.text.match(/\d+/g)?.join(' ') ?? ''
  const isSize =
    /^[\d\sx,;]+$/.test(first.text) &&
    [`${rest.length}`, `${width} ${rest.length}`, `${rest.length} ${width}`].includes(numbers) &&
    !(rules.isRow(first.text) && rules.symbolsOf(first.text).length === width)
  return isSize || isColumnNumbers(fieldsOf(first.text, rules.separator)) ? first : null
}

/** A grid without one wall can only be edited with the 2x2 rule off. Our own files say whether it is. */
function withLabels(reading: Reading, { digitsAreCosts, isOpenField, endCosts }: CostLabels): Reading {
  const { maze, start, goals, notes } = reading
  setEndCosts(maze, start, goals, endCosts)
  const isBareField = !digitsAreCosts && maze.count('CLOSED') === 0 && maze.width > 1 && maze.height > 1
  maze.isOpenField = isOpenField || isBareField
  return isBareField ? { ...reading, notes: [...notes, 'Made it an open field, since it has no walls.'] } : reading
}
