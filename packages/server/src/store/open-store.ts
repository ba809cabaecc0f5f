import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { explain, SetupError } from '../errors.ts'
import type { Database } from './database.ts'
import { migrate, schemaVersion } from './migrate.ts'
import { openPostgres } from './postgres.ts'
import {
  databaseFileIn,
  hasHadDatabase,
  isMarked,
  lockFolder,
  lostDatabase,
  makeFolder,
  markDatabase,
  requireDatabase,
} from './sqlite/data-folder.ts'
import { deleteReserve, makeShrinkable } from './sqlite/disk.ts'
import { openSqlite } from './sqlite/open-sqlite.ts'
import { Store } from './store.ts'

export interface StoreOptions {
  /** With it the store is PostgreSQL, and the data folder is left alone. */
  readonly databaseUrl?: string
  readonly sqliteWorkerFile?: string
}

function openFolder(folder: string, { sqliteWorkerFile }: StoreOptions): Database {
  const file = databaseFileIn(folder)
  makeFolder(folder)
  const unlock = lockFolder(folder)
  try {
    if (existsSync(file) || hasHadDatabase(folder)) requireDatabase(folder)
    // Opening takes a little space, which a full disk has only here.
    deleteReserve(file)
    const database = openSqlite(file, sqliteWorkerFile)
    return { ...database, close: () => database.close().finally(unlock) }
  } catch (error) {
    unlock()
    throw error
  }
}

async function migrateFolder(database: Database, folder: string): Promise<void> {
  if (isMarked(folder) && (await schemaVersion(database)) === 0) throw lostDatabase(folder)
  await migrate(database)
  markDatabase(folder)
  await makeShrinkable(database.db)
}

export async function openStore(dataFolder: string, options: StoreOptions = {}): Promise<Store> {
  const { databaseUrl } = options
  let database: Database | undefined
  try {
    database = databaseUrl ? openPostgres(databaseUrl) : openFolder(dataFolder, options)
    await (databaseUrl ? migrate(database) : migrateFolder(database, dataFolder))
    return new Store(database)
  } catch (error) {
    await database?.close()
    const what = databaseUrl ? 'The PostgreSQL database' : `The data folder ${resolve(dataFolder)}`
    throw new SetupError(explain(error, `${what} cannot be opened`))
  }
}
