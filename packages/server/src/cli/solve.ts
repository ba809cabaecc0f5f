import { createReadStream } from 'node:fs'
import { importMaze } from '@mazemates/model/formats/import/import-maze'
import { type ImportRefusal, MAX_FILE_BYTES } from '@mazemates/model/formats/import/reading'
import type { Position } from '@mazemates/model/position'
import { type EstimateOptions, HEURISTIC_NAMES } from '@mazemates/model/search/heuristics'
import { runSearch, SEARCH_NAMES, type SearchName, whyNotSearch } from '@mazemates/model/search/searches'
import { describeResult } from '@mazemates/model/search/summary'
import { type Command, Option } from 'commander'
import { causeOf, fail, parseCellSize, parsePosition, parseWeight } from './maze-arguments.ts'

interface SolveFlags extends EstimateOptions {
  readonly search: SearchName
  readonly start?: Position
  readonly goal?: Position
  readonly wall?: '0' | '1'
  readonly costs?: boolean
  readonly cellSize?: number
  readonly json?: boolean
}

const FLAG_THAT_ANSWERS: Partial<Record<ImportRefusal['code'], string>> = {
  'which-wall': ' Name the wall with --wall 0 or --wall 1.',
  'which-cell-size': ' Say how many with --cell-size.',
}
const COSTS_ADVICE = 'If its digits are costs, add --costs.'

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('read a maze file and search it')
    .argument('<file>', 'a maze as text, CSV, JSON or PNG, or - for standard input')
    .addOption(new Option('--search <name>', 'how to search').choices(SEARCH_NAMES).default('bfs'))
    .addOption(new Option('--heuristic <name>', 'how astar estimates (default: manhattan)').choices(HEURISTIC_NAMES))
    .option('--weight <n>', "what astar's estimate is multiplied by (default: 1)", parseWeight)
    .option('--start <X,Y>', "start here instead of at the file's start; 0,0 is the top left", parsePosition)
    .option('--goal <X,Y>', "end here instead of at the file's goal", parsePosition)
    .addOption(new Option('--wall <digit>', 'in a matrix, the digit that is a wall').choices(['0', '1']))
    .option('--costs', 'take digits as costs, even where 2 and 3 could be the ends')
    .option('--cell-size <pixels>', "in a PNG, the length of a cell's side", parseCellSize)
    .option('--json', 'print the result as JSON')
    .action(solve)
}

async function solve(file: string, flags: SolveFlags, command: Command): Promise<void> {
  const { search, heuristic, weight } = flags
  const options = { search, heuristic, weight }
  const reason = whyNotSearch(options)
  if (reason) fail(command, `${reason} Add --search astar.`)

  const bytes = await readUpToLimit(file).catch((error) => fail(command, `Can't read ${file}: ${causeOf(error)}.`))
  const wall = flags.wall === undefined ? undefined : (Number(flags.wall) as 0 | 1)
  const imported = importMaze(bytes, { ...flags, wall })
  const advice = imported.mayBeCosts ? [COSTS_ADVICE] : []
  if (!imported.ok)
    fail(command, [`${file}: ${imported.message}${FLAG_THAT_ANSWERS[imported.code] ?? ''}`, ...advice].join(' '))

  const { puzzle, title, notes } = imported
  const { writeOut, writeErr } = command.configureOutput()
  for (const note of [...notes, ...advice]) writeErr?.(`${note}\n`)
  const start = puzzle.getExplorerPosition()
  const goal = puzzle.getGoal()
  if (!start || !goal) {
    const missing = [...(start ? [] : ['start']), ...(goal ? [] : ['goal'])]
    const remedy = missing.map((end) => `--${end} X,Y`).join(' and ')
    fail(command, `${file}: This maze marks no ${missing.join(' and no ')}. Give ${remedy}.`)
  }

  const { maze } = puzzle
  const { width, height } = maze
  const { trail, visited, outcome } = runSearch(maze, start, goal, options)
  const steps = trail?.steps ?? null
  const cost = trail?.cost ?? null
  const open = maze.count('OPEN')
  if (flags.json) {
    const report = { width, height, open, steps, cost, visited, search, outcome, start, goal, title, notes }
    writeOut?.(`${JSON.stringify(report)}\n`)
  } else {
    const ends = `from (${start.x}, ${start.y}) to (${goal.x}, ${goal.y})`
    writeOut?.(`${title ?? file}: ${width}x${height}, of which ${open.toLocaleString('en')} open, ${ends}.\n`)
    writeOut?.(`${describeResult(options, { outcome, steps, cost, visited }, maze.hasTerrain())}\n`)
  }
}

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
async function readUpToLimit(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk)
    length += chunk.length
    if (length > MAX_FILE_BYTES) break
  }
  return Buffer.concat(chunks)
}
