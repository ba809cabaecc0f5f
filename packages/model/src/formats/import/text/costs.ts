import { setEndCosts } from '../../end-costs.ts'
import { type ImportRefusal, type Reading, refuseLine } from '../reading.ts'
import { type Block, type Drawing, findBlock } from './block.ts'
import { COST_DIGITS } from './conventions.ts'
import { readGrid } from './grid.ts'
import type { Labels } from './labels.ts'
import { hasWord } from './lines.ts'

const TOOK_COSTS = 'Took the digits as costs.'
const COSTS_OR_ENDS =
  "the rows from here on can be read in two ways. This file doesn't say whether 2 and 3 are costs, or the ends of a maze whose wall is 0 or 1."

/** Digits are costs where the file or the user says so, and otherwise only where the file makes no sense without. */
export function readWithOrWithoutCosts(drawing: Drawing, labels: Labels, wantsCosts: boolean): Reading | ImportRefusal {
  const readPlain = (): Reading | ImportRefusal => {
    const block = findBlock(drawing, false)
    return block.ok ? readGrid(block, drawing, false) : block
  }
  const hasCosts = drawing.lines.some(
    (line) => [...line.tally.keys()].some((symbol) => COST_DIGITS.has(symbol)) && !hasWord(line),
  )
  if (!(labels.digitsAreCosts || wantsCosts || hasCosts)) return readPlain()

  const block = findBlock(drawing, true)
  const readCosts = (): Reading | ImportRefusal => (block.ok ? readCostGrid(block, drawing, labels) : block)
  if (labels.digitsAreCosts) return readCosts()
  const plain = readPlain()
  if (!wantsCosts) return block.ok && countIn(block, COST_DIGITS.keys()) > 0 ? choose(plain, readCosts(), block) : plain
  const costs = readCosts()
  return plain.ok && !costs.ok && costs.code !== 'which-wall' ? plain : costs
}

function choose(plain: Reading | ImportRefusal, costs: Reading | ImportRefusal, block: Block): Reading | ImportRefusal {
  const asCosts = costs.ok ? { ...costs, notes: [TOOK_COSTS, ...costs.notes] } : costs
  const asPlain = { ...plain, mayBeCosts: costs.ok || costs.code === 'which-wall' }
  if (plain.ok) return asPlain
  // Among zeros and ones, or spaces, a stray 7 is more likely a typo than terrain.
  const zeros = countIn(block, '0')
  if (plain.code !== 'which-wall')
    return countIn(block, COST_DIGITS.keys()) > zeros + countIn(block, ' ') ? asCosts : asPlain
  if (!costs.ok || zeros > 0) return asPlain
  if (!couldBeEnds(costs)) return asCosts
  return { ...refuseLine(block.rows[0], COSTS_OR_ENDS), code: 'which-wall', marks: plain.marks, mayBeCosts: true }
}

function countIn({ rows }: Block, symbols: Iterable<string>): number {
  return [...symbols].reduce(
    (sum, symbol) => rows.reduce((count, { tally }) => count + (tally.get(symbol) ?? 0), sum),
    0,
  )
}

/** Whether the only costs are 2 and 3, and letters don't already mark both ends. */
function couldBeEnds({ maze, start, goals }: Reading): boolean {
  return !(start && goals.length > 0) && maze.copyCosts().every((cost) => cost <= 3)
}

function readCostGrid(block: Block, drawing: Drawing, labels: Labels): Reading | ImportRefusal {
  const reading = readGrid(block, drawing, true)
  if (!reading.ok) return reading
  const { maze, start, goals } = reading
  const notes = [...reading.notes]
  const [top] = block.rows
  const countsUp = top.width > 2 && '123456789'.startsWith([...top.symbols].join('').trim())
  if (countsUp && drawing.isSeparated && !labels.digitsAreCosts) {
    notes.push(`Took line ${top.number} as costs. If it only numbers the columns, remove it.`)
  }
  setEndCosts(maze, start, goals, labels.endCosts)
  // A grid without one wall can only be edited with the 2x2 rule off. Our own files say whether it is.
  const isBareField = !labels.digitsAreCosts && maze.count('CLOSED') === 0 && maze.width > 1 && maze.height > 1
  maze.isOpenField = labels.isOpenField || isBareField
  if (isBareField) notes.push('Made it an open field, since it has no walls.')
  return { ...reading, notes }
}
