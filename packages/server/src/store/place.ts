import type { Database } from './database.ts'
import { openPostgres } from './postgres.ts'
import { databaseFileIn, requireDatabase } from './sqlite/data-folder.ts'
import { openSqlite } from './sqlite/open-sqlite.ts'

/** Where rooms are kept. */
export interface Place {
  readonly data: string
  readonly databaseUrl?: string
}

/** Opens the database without locking its folder, so a server may be running. */
export function openBeside({ data, databaseUrl }: Place): Database {
  return databaseUrl ? openPostgres(databaseUrl) : openSqlite(databaseFileIn(data))
}

/** The same, but it never makes a database. */
export function openExisting(place: Place): Database {
  if (!place.databaseUrl) requireDatabase(place.data)
  return openBeside(place)
}

export async function using<Open extends { close(): Promise<void> }, T>(
  open: Open,
  use: (open: Open) => Promise<T>,
): Promise<T> {
  try {
    return await use(open)
  } finally {
    await open.close()
  }
}
