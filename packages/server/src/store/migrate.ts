import { Migrator, sql } from 'kysely'
import { SetupError } from '../errors.ts'
import type { Database } from './database.ts'
import { createRooms } from './migrations/001-rooms.ts'
import { addChecksumsAndUptime } from './migrations/002-checksums-and-uptime.ts'

/** Oldest first. A released migration never changes. */
const MIGRATIONS: Record<string, (database: Pick<Database, 'db' | 'bytesType'>) => Promise<void>> = {
  '001-rooms': createRooms,
  '002-checksums-and-uptime': addChecksumsAndUptime,
}

/** How many migrations the database has had: 0 if it is not one of ours. */
export async function schemaVersion({ db }: Database): Promise<number> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true })
  if (!tables.some(({ name }) => name === 'kysely_migration')) return 0
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db)
  if (rows.every(({ name }) => name in MIGRATIONS)) return rows.length
  throw new SetupError('The database was written by a newer release of Mazemates; upgrade, or restore an older backup.')
}

export const SCHEMA_VERSION = Object.keys(MIGRATIONS).length

/** Servers that start together take turns. */
export async function migrate(database: Database): Promise<void> {
  if ((await schemaVersion(database)) === SCHEMA_VERSION) return
  const { db, bytesType } = database
  const migrations = Object.entries(MIGRATIONS).map(([name, up]) => [
    name,
    { up: (db: Database['db']) => up({ db, bytesType }) },
  ])
  const provider = { getMigrations: async () => Object.fromEntries(migrations) }
  const { error } = await new Migrator({ db, provider }).migrateToLatest()
  if (error) throw error
}
