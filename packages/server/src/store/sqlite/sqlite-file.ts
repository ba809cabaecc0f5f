import { createRequire } from 'node:module'
import type BetterSqlite from 'better-sqlite3'
import { SetupError } from '../../errors.ts'
import { usesOwnSqlite } from '../../supported-node.js'

/** An open SQLite file. What SQLite refuses is thrown with its name for the error, such as `SQLITE_FULL`, as `code`. */
export interface SqliteFile {
  /** Runs one statement to its end, and returns its rows. */
  run(sql: string, parameters?: readonly unknown[]): unknown[]
  isInTransaction(): boolean
  close(): void
}

/** What we use of `node:sqlite`, which the types of Node 20 lack. */
interface NodeDatabase {
  readonly isTransaction: boolean
  prepare(sql: string): { all(...parameters: unknown[]): object[] }
  close(): void
}

// Neither library is imported, since each is missing on some Nodes.
const require = createRequire(import.meta.url)

const NOT_INSTALLED =
  'SQLite is not installed for this Node; run "npm start" in a clone, or in your own project let npm run the install script of better-sqlite3 and run "npm ci".'

/** The errors that we tell apart, by their numbers at https://sqlite.org/rescode.html. A detailed one has its kind in the low byte. */
const ERROR_NAMES: Readonly<Record<number, string>> = {
  3: 'SQLITE_PERM',
  5: 'SQLITE_BUSY',
  8: 'SQLITE_READONLY',
  10: 'SQLITE_IOERR',
  11: 'SQLITE_CORRUPT',
  13: 'SQLITE_FULL',
  14: 'SQLITE_CANTOPEN',
  19: 'SQLITE_CONSTRAINT',
  26: 'SQLITE_NOTADB',
  778: 'SQLITE_IOERR_WRITE',
  1034: 'SQLITE_IOERR_FSYNC',
  4874: 'SQLITE_IOERR_SHMSIZE',
}

function withNamedErrors<T>(use: () => T): T {
  try {
    return use()
  } catch (error) {
    const { errcode, message } = error as { errcode?: number; message: string }
    if (errcode === undefined) throw error
    const code = ERROR_NAMES[errcode] ?? ERROR_NAMES[errcode & 0xff] ?? 'SQLITE_ERROR'
    throw Object.assign(new Error(message), { code })
  }
}

function openWithNode(file: string, timeout: number): SqliteFile {
  const { DatabaseSync } = require('node:sqlite')
  const database: NodeDatabase = withNamedErrors(() => new DatabaseSync(file, { timeout }))
  return {
    run: (sql, parameters = []) =>
      withNamedErrors(() => database.prepare(sql).all(...parameters.map((value) => value ?? null))).map((row) => ({
        ...row,
      })),
    isInTransaction: () => database.isTransaction,
    close: () => database.close(),
  }
}

function loadPackage(): typeof BetterSqlite {
  try {
    const Database: typeof BetterSqlite = require('better-sqlite3')
    // This loads the binary, which is missing after an install without scripts, and wrong after a change of Node.
    new Database(':memory:').close()
    return Database
  } catch {
    throw new SetupError(NOT_INSTALLED)
  }
}

function openWithPackage(file: string, timeout: number): SqliteFile {
  const database = new (loadPackage())(file, { timeout })
  return {
    run(sql, parameters = []): unknown[] {
      const prepared = database.prepare(sql)
      if (prepared.reader) return prepared.all(parameters)
      // `run` takes a single step, and `pragma incremental_vacuum` needs one for each page.
      if (parameters.length === 0) database.exec(sql)
      else prepared.run(parameters)
      return []
    },
    isInTransaction: () => database.inTransaction,
    close: () => void database.close(),
  }
}

/** `waitMs` is how long a statement waits for another program's lock. */
export function openFile(file: string, waitMs = 5000): SqliteFile {
  return (usesOwnSqlite() ? openWithNode : openWithPackage)(file, waitMs)
}
