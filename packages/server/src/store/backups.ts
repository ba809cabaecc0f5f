import { chmodSync, copyFileSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { sql } from 'kysely'
import { SetupError } from '../errors.ts'
import { type Copied, copyRooms } from './copy-rooms.ts'
import { migrate, SCHEMA_VERSION, schemaVersion } from './migrate.ts'
import { openStore } from './open-store.ts'
import { openBeside, openExisting, type Place, using } from './place.ts'
import { makeFolder, markDatabase, requireDatabase } from './sqlite/data-folder.ts'
import { openSqlite } from './sqlite/open-sqlite.ts'

function draftIn<T>(parent: string, use: (file: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(parent, '.mazemates-'))
  return use(join(folder, 'draft.sqlite')).finally(() => rmSync(folder, { recursive: true, force: true }))
}

/** A backup is one SQLite file, whichever store it is from. It appears only when it is whole. */
export async function backUp(place: Place, file: string): Promise<Copied> {
  if (existsSync(file)) throw new SetupError(`${file} exists already; choose another name.`)
  if (!existsSync(dirname(file))) throw new SetupError(`There is no folder ${dirname(file)} to put the backup in.`)
  return using(openExisting(place), async (source) => {
    if ((await schemaVersion(source)) !== SCHEMA_VERSION) {
      throw new SetupError('This release has not served that database; back it up with the one that has.')
    }
    return draftIn(dirname(file), async (draft) => {
      const copied = await using(openSqlite(draft), async (backup) => {
        await migrate(backup)
        // The disk is waited for once, on closing, and not for every room.
        await sql`pragma synchronous = normal`.execute(backup.db)
        return copyRooms(source.db, backup.db)
      })
      chmodSync(draft, 0o600)
      renameSync(draft, file)
      return copied
    })
  })
}

/** Puts the backup's rooms back as they were. Rooms made since are left alone. */
export async function restore(place: Place, file: string, room?: string): Promise<Copied> {
  if (!existsSync(file)) throw new SetupError(`There is no file ${file}.`)
  // It is read from a copy, since an older release's backup has to be migrated.
  return draftIn(tmpdir(), async (draft) => {
    copyFileSync(file, draft)
    chmodSync(draft, 0o600)
    return using(openSqlite(draft), async (backup) => {
      if ((await schemaVersion(backup)) === 0) throw new SetupError(`${file} is not a backup of Mazemates.`)
      await migrate(backup)
      if (!place.databaseUrl) makeFolder(place.data)
      return using(openBeside(place), async (target) => {
        await migrate(target)
        if (!place.databaseUrl) markDatabase(place.data)
        // The rooms count as opened now. Otherwise one that was about to expire would do so within the hour.
        return copyRooms(backup.db, target.db, { room, asOpened: true })
      })
    })
  })
}

/** The folder is locked meanwhile, so that no edit is left behind. Run again, it copies only what is missing. */
export async function moveToPostgres({ data, databaseUrl }: Required<Place>): Promise<Copied> {
  requireDatabase(data)
  return using(await openStore(data), async (source) =>
    using(await openStore(data, { databaseUrl }), (target) =>
      copyRooms(source.database.db, target.database.db, { onlyNew: true }),
    ),
  )
}
