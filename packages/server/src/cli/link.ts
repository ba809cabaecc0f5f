import { writeMazeLink } from '@mazemates/model/formats/link/maze-link'
import { MAX_LINKED_VISITS } from '@mazemates/model/formats/link/watch-part'
import { SEARCH_NAMES, type SearchName } from '@mazemates/model/search/searches'
import { type Command, Option } from 'commander'
import { reachOf } from '../http/addresses.ts'
import { flagsFor, readMaze, unmarkedEnds, withMazeFile } from './read-maze.ts'
import type { ReadingFlags } from './reading-flags.ts'
import { type Address, ownBase, wholeNumber, withAddress } from './settings.ts'
import { fail } from './terminal.ts'

interface LinkFlags extends ReadingFlags, Address {
  readonly title?: string
  readonly search?: SearchName
  readonly visits?: number
}

export function addLinkCommand(program: Command): void {
  withAddress(withMazeFile(program.command('link')))
    .description('print a link that holds a maze, and needs no room')
    .option('--title <text>', "use this title instead of the file's")
    .addOption(new Option('--search <name>', 'open to watch this search, and not to play').choices(SEARCH_NAMES))
    .option('--visits <n>', 'show that search after this many visits (default: 0)', wholeNumber(0, MAX_LINKED_VISITS))
    .action(printLink)
}

async function printLink(file: string, flags: LinkFlags, command: Command): Promise<void> {
  const { search, visits = 0 } = flags
  if (!search && flags.visits !== undefined) fail(command, '--visits counts the visits of a search. Add --search.')
  const { puzzle, title, name } = await readMaze(file, flags, command)
  const linked = { puzzle, title: flags.title ?? title ?? undefined, watch: search && { search, visits } }
  const written = writeMazeLink(flags.publicUrl ?? ownBase(flags), linked)
  if (!written.ok) fail(command, `${name}: ${written.message}`)

  const { writeOut, writeErr } = command.configureOutput()
  const unmarked = unmarkedEnds(puzzle)
  if (unmarked.length > 0) {
    writeErr?.(
      `This maze marks no ${unmarked.join(' and no ')}, so its link only shows it. Give ${flagsFor(unmarked)}.\n`,
    )
  }
  if (!flags.publicUrl && reachOf(flags.host ?? 'localhost') === 'machine')
    writeErr?.('This link opens on this computer only. To share it, add --public-url.\n')
  writeOut?.(`${written.link}\n`)
}
