import { DIALECTS, gridRules, readCharacterGrid } from './character-grid.ts'
import { type CostGrid, findCostGrid } from './cost-grid.ts'
import { SEPARATORS } from './fields.ts'
import { hasWord, heaviest, isBlank, type Line, refuseAsNoMaze, sampleOf, weigh } from './lines.ts'
import { matrixRules, readMatrix } from './matrix.ts'
import { type ImportOptions, type ImportRefusal, type Reading, refuse, refuseLine } from './reading.ts'
import { readThinWalls, THIN_WALL_RULES } from './thin-walls.ts'

const TOOK_COSTS = 'Took the digits as costs.'
const COSTS_OR_ENDS = "This file doesn't say whether 2 and 3 are costs, or the ends of a maze whose wall is 0 or 1."

/**
 * Reads a maze that is written one line a row. Digits are costs where the file or the user says so, and otherwise only
 * where the file makes no sense as a plain maze.
 */
export function readRows(lines: readonly Line[], options: ImportOptions): Reading | ImportRefusal {
  const format = likeliestPlainFormat(lines, options)
  const grid = findCostGrid(lines, options)
  const fitsCosts = grid !== null && grid.weight >= format.weight
  if (grid?.isLabelled || (fitsCosts && options.costs)) return grid.result
  const plain = format.read()
  if (grid && options.costs) return plain.ok ? plain : grid.result
  return fitsCosts && grid.costCount > 0 ? chooseReading(plain, grid) : plain
}

/** For a file with digits that could be costs, when nobody has said that they are. */
function chooseReading(plain: Reading | ImportRefusal, grid: CostGrid): Reading | ImportRefusal {
  const costs = grid.result
  const asCosts = costs.ok ? { ...costs, notes: [TOOK_COSTS, ...costs.notes] } : costs
  const asPlain = { ...plain, mayBeCosts: costs.ok || costs.code === 'which-wall' }
  if (plain.ok) return costs.ok && findsMoreEnds(costs, plain) ? asCosts : asPlain
  // Among zeros and ones, a stray 7 is more likely a typo than terrain.
  if (plain.code !== 'which-wall') return grid.costCount > grid.zeroCount ? asCosts : asPlain
  if (!costs.ok || grid.zeroCount > 0) return asPlain
  return couldBeEnds(costs) ? { ...refuse('which-wall', COSTS_OR_ENDS), mayBeCosts: true } : asCosts
}

/** Whether the plain reading lost an end, by taking a row such as `S99G` for a title. */
function findsMoreEnds(costs: Reading, plain: Reading): boolean {
  return (costs.start !== null && plain.start === null) || (costs.goals.length > 0 && plain.goals.length === 0)
}

/** Whether the only costs are 2 and 3, and letters don't already mark both ends. */
function couldBeEnds({ maze, start, goals }: Reading): boolean {
  return !(start && goals.length > 0) && maze.copyCosts().every((cost) => cost <= 3)
}

interface Format {
  readonly weight: number
  read(): Reading | ImportRefusal
}

/** Tries the rules of each format without costs on a sample of the lines, and picks the one that matches most text. */
function likeliestPlainFormat(lines: readonly Line[], options: ImportOptions): Format {
  const sample = sampleOf(lines)
  const grids = DIALECTS.map((dialect) => ({
    weight: weigh(sample, gridRules(dialect)),
    read: () => readCharacterGrid(lines, dialect),
  }))
  const matrices = SEPARATORS.map((separator) => ({
    weight: weigh(sample, matrixRules(separator)),
    read: () => readMatrix(lines, separator, options),
  }))
  const thinWalls = { weight: weigh(sample, THIN_WALL_RULES), read: () => readThinWalls(lines) }
  const none = { weight: 0, read: () => explainNoRows(sample[0] ?? lines.filter(({ text }) => !isBlank(text))[0]) }
  // "# . #" fits both a grid and a matrix. If dots are the floor, the spaces are separators, so a matrix wins a tie.
  const hasDots = sample.some(({ text }) => /\S +\.|\. +[#.]/.test(text) && !hasWord(text))
  return heaviest([none, ...(hasDots ? [...matrices, ...grids] : [...grids, ...matrices]), thinWalls])
}

/** Explains a file in which no line is a valid row, as when each ends with a remark, by its first line. */
function explainNoRows(line: Line): ImportRefusal {
  const formats = [...SEPARATORS.filter(Boolean).map(matrixRules), ...DIALECTS.map(gridRules)]
  const nearest = formats.find((rules) => rules.isDamagedRow(line.text, line.text))
  return nearest ? refuseLine(line, nearest.whyNotRow(line.text)) : refuseAsNoMaze(line)
}
