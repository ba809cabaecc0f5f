import { formatLink, parseLink } from '@mazemates/protocol/links'
import type { Command } from 'commander'
import { explain } from '../errors.ts'
import { findHostKey } from '../store/host-keys.ts'
import type { Place } from '../store/place.ts'
import { type Address, ownBase, withAddress, withPlace } from './settings.ts'

async function printHostLink(room: string, flags: Place & Address, command: Command): Promise<void> {
  const pasted = parseLink(room)
  const found = await findHostKey(flags, pasted?.id ?? room.trim()).catch((error) =>
    command.error(explain(error, 'The database cannot be read')),
  )
  if (!found) command.error('No room has that id, link or code. The id is the part of a link after /r/.')
  console.log(formatLink({ base: flags.publicUrl ?? pasted?.base ?? ownBase(flags), ...found }))
}

export function addHostLinkCommand(program: Command): void {
  withPlace(withAddress(program.command('host-link')))
    .description("print a room's host link; the server may be running")
    .argument('<room>', "the room's id, any of its links, or its code")
    .action(printHostLink)
}
