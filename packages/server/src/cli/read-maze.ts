import { createReadStream } from 'node:fs'
import { type Imported, importMaze } from '@mazemates/model/formats/import/import-maze'
import { type ImportRefusal, MAX_FILE_BYTES } from '@mazemates/model/formats/import/reading'
import { findMazeCode } from '@mazemates/model/formats/link/address'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { type Command, Option } from 'commander'
import { causeOf } from '../causes.ts'
import { fail, parseCellSize, parsePosition } from './maze-arguments.ts'

export interface ReadingFlags {
  readonly start?: Position
  readonly goal?: Position
  readonly wall?: '0' | '1'
  readonly costs?: boolean
  readonly cellSize?: number
}

const FLAG_THAT_ANSWERS: Partial<Record<ImportRefusal['code'], string>> = {
  'which-wall': ' Name the wall with --wall 0 or --wall 1.',
  'which-cell-size': ' Say how many with --cell-size.',
}
const COSTS_ADVICE = 'If its digits are costs, add --costs.'

/** Adds the argument that names a maze, and the flags that say how to read it. */
export function withMazeFile(command: Command): Command {
  return command
    .argument('<file>', 'a maze as text, CSV, JSON, PNG or a link, or - for standard input')
    .option('--start <X,Y>', "start here instead of at the file's start; 0,0 is the top left", parsePosition)
    .option('--goal <X,Y>', "end here instead of at the file's goal", parsePosition)
    .addOption(new Option('--wall <digit>', 'in a matrix, the digit that is a wall').choices(['0', '1']))
    .option('--costs', 'take digits as costs, even where 2 and 3 could be the ends')
    .option('--cell-size <pixels>', "in a PNG, the length of a cell's side", parseCellSize)
}

/** Imports a file, or a link given in its place, and prints the importer's notes. `name` is what messages call it. */
export async function readMaze(
  file: string,
  flags: ReadingFlags,
  command: Command,
): Promise<Imported & { name: string }> {
  const isLink = /^https?:\/\/|\/maze#/i.test(file)
  const name = isLink ? 'Link' : file
  if (isLink && findMazeCode(file) === null)
    fail(command, 'That is not a whole maze link. To read any other address, download it first.')
  const bytes = isLink
    ? Buffer.from(file)
    : await readUpToLimit(file).catch((error) => fail(command, `Can't read ${file}: ${causeOf(error)}.`))
  const wall = flags.wall === undefined ? undefined : (Number(flags.wall) as 0 | 1)
  const imported = importMaze(bytes, { ...flags, wall })
  const advice = imported.mayBeCosts ? [COSTS_ADVICE] : []
  if (!imported.ok) {
    fail(command, [`${name}: ${imported.message}${FLAG_THAT_ANSWERS[imported.code] ?? ''}`, ...advice].join(' '))
  }
  for (const note of [...imported.notes, ...advice]) command.configureOutput().writeErr?.(`${note}\n`)
  return { ...imported, name }
}

type End = 'start' | 'goal'

export function unmarkedEnds(puzzle: Puzzle): End[] {
  const ends = { start: puzzle.getExplorerPosition(), goal: puzzle.getGoal() }
  return (['start', 'goal'] as const).filter((end) => !ends[end])
}

/** The flags that mark these ends, as they follow "Give". */
export function flagsFor(ends: readonly End[]): string {
  return ends.map((end) => `--${end} X,Y`).join(' and ')
}

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
export async function readUpToLimit(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk)
    length += chunk.length
    if (length > MAX_FILE_BYTES) break
  }
  return Buffer.concat(chunks)
}
