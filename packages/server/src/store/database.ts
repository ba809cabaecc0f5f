import type { Compilable, Expression, Kysely, SqlBool } from 'kysely'
import type { Tables } from './tables.ts'

/** The queries that run only if a write's first query, its guard, matches a row. Each must have `where(matched)`. */
export type Followers = (matched: Expression<SqlBool>) => Compilable[]

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly db: Kysely<Tables>
  readonly bytesType: 'blob' | 'bytea'
  /**
   * Runs `guard` and, only if it returns a row, its followers: all or nothing, and in one request, so that a server
   * which stalls holds no lock. Resolves with whether the guard matched.
   */
  write(guard: Compilable, followers?: Followers): Promise<boolean>
  close(): Promise<void>
}

/** The database did not answer, so the request may have been carried out. After any other error it was not. */
export class NoAnswer extends Error {}

/** Whether SQLite or PostgreSQL met a page that it cannot read. */
export function isCorrupt(error: unknown): boolean {
  return /^(SQLITE_CORRUPT|XX00[12])/.test(`${(error as NodeJS.ErrnoException).code}`)
}
