import { nameCell } from '@mazemates/model/position'
import { type EstimateOptions, HEURISTIC_NAMES } from '@mazemates/model/search/heuristics'
import { runSearch, SEARCH_NAMES, type SearchName, whyNotSearch } from '@mazemates/model/search/searches'
import { describeResult } from '@mazemates/model/search/summary'
import { type Command, Option } from 'commander'
import { parseWeight } from './maze-arguments.ts'
import { flagsFor, readMaze, unmarkedEnds, withMazeFile } from './read-maze.ts'
import type { ReadingFlags } from './reading-flags.ts'
import { fail } from './terminal.ts'

interface SolveFlags extends EstimateOptions, ReadingFlags {
  readonly search: SearchName
  readonly json?: boolean
}

export function addSolveCommand(program: Command): void {
  withMazeFile(program.command('solve'))
    .description('read a maze file and search it')
    .addOption(new Option('--search <name>', 'how to search').choices(SEARCH_NAMES).default('bfs'))
    .addOption(new Option('--heuristic <name>', 'how astar estimates (default: manhattan)').choices(HEURISTIC_NAMES))
    .option('--weight <n>', "what astar's estimate is multiplied by (default: 1)", parseWeight)
    .option('--json', 'print the result as JSON')
    .action(solve)
}

async function solve(file: string, flags: SolveFlags, command: Command): Promise<void> {
  const { search, heuristic, weight } = flags
  const options = { search, heuristic, weight }
  const reason = whyNotSearch(options)
  if (reason) fail(command, `${reason} Add --search astar.`)

  const { puzzle, title, notes, name } = await readMaze(file, flags, command)
  const { writeOut } = command.configureOutput()
  const start = puzzle.getExplorerPosition()
  const goal = puzzle.getGoal()
  if (!start || !goal) {
    const unmarked = unmarkedEnds(puzzle)
    fail(command, `${name}: This maze marks no ${unmarked.join(' and no ')}. Give ${flagsFor(unmarked)}.`)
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
    const ends = `from ${nameCell(start)} to ${nameCell(goal)}`
    writeOut?.(`${title ?? name}: ${width}x${height}, of which ${open.toLocaleString('en')} open, ${ends}.\n`)
    writeOut?.(`${describeResult(options, { outcome, steps, cost, visited }, maze.hasTerrain())}\n`)
  }
}
