import type { Compilable, Expression, Kysely, SqlBool } from 'kysely'
import type { Tables } from './tables.ts'

/** The queries that run only if a write's first query, its guard, matches a row. Each must have `where(matched)`. */
export type Followers = (matched: Expression<SqlBool>) => Compilable[]

/** What a database can do about the disk under it. */
export interface Disk {
  /** Gives the space of deleted rows back to the file system. */
  shrink(): Promise<void>
  /** Sets some space aside for when the disk is full. Returns false if the disk is seen to be full now. */
  fillReserve(): boolean
  releaseReserve(): Promise<void>
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly db: Kysely<Tables>
  readonly bytesType: 'blob' | 'bytea'
  readonly disk: Disk
  /**
   * Runs `guard` and, only if it returns a row, its followers: all or nothing, and in one request, so that a server
   * which stalls holds no lock. Resolves with whether the guard matched.
   */
  write(guard: Compilable, followers?: Followers): Promise<boolean>
  close(): Promise<void>
}

/** The database did not answer, so the request may have been carried out. After any other error it was not. */
export class NoAnswer extends Error {}
