import { createReadStream } from 'node:fs'
import { decodePixels } from '@mazemates/model/formats/import/decode-pixels'
import { byteLimitFor, needsDecoding, OPENING_BYTES } from '@mazemates/model/formats/import/file-kinds'
import { importFile } from '@mazemates/model/formats/import/import-file'
import { MAX_FILE_BYTES } from '@mazemates/model/formats/import/reading'
import { findMazeCode } from '@mazemates/model/formats/link/address'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { Command } from 'commander'
import { explain } from '../errors.ts'
import { paint } from './paint.ts'
import { type Advised, type ReadingFlags, readByFlags, withReadingFlags } from './reading-flags.ts'
import { fail } from './terminal.ts'

/** Adds the argument that names a maze, and the flags that say how to read it. */
export function withMazeFile(command: Command): Command {
  return withReadingFlags(command).argument(
    '<file>',
    'a maze as text, CSV, JSON, a picture or a link, or - for standard input',
  )
}

/** Imports a file, or a link given in its place, and prints the importer's notes. `name` is what messages call it. */
export async function readMaze(
  file: string,
  flags: ReadingFlags,
  command: Command,
): Promise<Advised & { name: string }> {
  const isLink = /^https?:\/\/|\/maze#/i.test(file)
  const name = isLink ? 'Link' : file
  if (isLink && findMazeCode(file) === null)
    fail(command, 'That is not a whole maze link. To read any other address, download it first.')
  const bytes = isLink
    ? Buffer.from(file)
    : await readUpToLimit(file).catch((error) => fail(command, explain(error, `Can't read ${file}`)))
  const content = needsDecoding(bytes) ? await decodePixels(bytes, paint) : bytes
  const imported = readByFlags((options) => importFile(content, options), flags)
  if (!imported.ok) fail(command, `${name}: ${imported.message}`)
  const { notes, guess, advice } = imported
  for (const line of [...notes, ...guess, ...advice]) command.configureOutput().writeErr?.(`${line}\n`)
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
    if (length > MAX_FILE_BYTES && length > byteLimitFor(Buffer.concat(chunks, OPENING_BYTES))) break
  }
  return Buffer.concat(chunks)
}
