import { resolve } from 'node:path'
import { explain, SetupError } from '../errors.ts'
import type { Database } from './database.ts'
import { migrate } from './migrate.ts'
import { openPostgres } from './postgres.ts'
import { databaseFileIn, lockFolder, makeFolder } from './sqlite/data-folder.ts'
import { openSqlite } from './sqlite/open-sqlite.ts'
import { Store } from './store.ts'

export interface StoreOptions {
  /** With it the store is PostgreSQL, and the data folder is left alone. */
  readonly databaseUrl?: string
  readonly sqliteWorkerFile?: string
}

function openFolder(folder: string, workerFile?: string): Database {
  makeFolder(folder)
  const unlock = lockFolder(folder)
  try {
    const database = openSqlite(databaseFileIn(folder), workerFile)
    return { ...database, close: () => database.close().finally(unlock) }
  } catch (error) {
    unlock()
    throw error
  }
}

export async function openStore(dataFolder: string, options: StoreOptions = {}): Promise<Store> {
  const { databaseUrl, sqliteWorkerFile } = options
  let database: Database | undefined
  try {
    database = databaseUrl ? openPostgres(databaseUrl) : openFolder(dataFolder, sqliteWorkerFile)
    await migrate(database)
    return new Store(database)
  } catch (error) {
    await database?.close()
    const what = databaseUrl ? 'The PostgreSQL database' : `The data folder ${resolve(dataFolder)}`
    throw new SetupError(explain(error, `${what} cannot be opened`))
  }
}
