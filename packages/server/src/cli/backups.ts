import type { Command } from 'commander'
import { explain } from '../errors.ts'
import { backUp, moveToPostgres, restore } from '../store/backups.ts'
import type { Copied } from '../store/copy-rooms.ts'
import type { Place } from '../store/place.ts'
import { withPlace } from './settings.ts'

async function report(command: Command, verb: string, failure: string, copying: Promise<Copied>): Promise<number> {
  const { count, unreadable } = await copying.catch((error) => command.error(explain(error, failure)))
  console.log(`${verb} ${count} ${count === 1 ? 'room' : 'rooms'}.`)
  if (unreadable.length > 0) command.error(`These rooms are damaged, and were left out: ${unreadable.join(', ')}.`)
  return count
}

export function addBackupCommands(program: Command): void {
  withPlace(program.command('backup'))
    .description('copy every room into one file; the server may be running')
    .argument('<file>', 'a file that does not exist yet')
    .action(async (file: string, place: Place, command: Command) => {
      await report(command, 'Backed up', `No backup was made at ${file}`, backUp(place, file))
    })

  withPlace(program.command('restore'))
    .description('put the rooms of a backup back as they were; the server may be running')
    .argument('<file>', 'a backup')
    .option('--room <id>', 'only this room')
    .action(async (file: string, { room, ...place }: Place & { room?: string }, command: Command) => {
      const count = await report(command, 'Restored', `${file} could not be restored`, restore(place, file, room))
      if (room !== undefined && count === 0) command.error('The backup has no room with that id.')
    })

  withPlace(program.command('move'))
    .description('copy the rooms of a data folder into PostgreSQL; stop its server first')
    .action(async ({ data, databaseUrl }: Place, command: Command) => {
      if (!databaseUrl) command.error('Name the database to move to with --database-url.')
      await report(command, 'Moved', 'The move could not be finished', moveToPostgres({ data, databaseUrl }))
    })
}
