import { normalizeCode } from '@mazemates/protocol/links'
import { SetupError } from '../errors.ts'
import { schemaVersion } from './migrate.ts'
import { openExisting, type Place, using } from './place.ts'

/** Finds a room by its id or its code. It only reads, and only columns that every release has. */
export async function findHostKey(place: Place, room: string): Promise<{ id: string; key: string } | undefined> {
  return using(openExisting(place), async (database) => {
    if ((await schemaVersion(database)) === 0) throw new SetupError('Mazemates has never used that database.')
    return database.db
      .selectFrom('rooms')
      .select(['id', 'host_key as key'])
      .where((column) => column('id', '=', room).or('code', '=', normalizeCode(room)))
      .executeTakeFirst()
  })
}
