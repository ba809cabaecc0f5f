import { statSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { SetupError } from '../../errors.ts'

/** A little over the size at which SQLite empties its log. A log that a big write has stretched is cut back to this. */
const LOG_BYTES_KEPT = 5_000_000

const NOT_BUILT =
  'SQLite is not built for this Node; let npm run the install script of better-sqlite3, and run "npm rebuild better-sqlite3".'

/** The library loads its binary when the first file is opened. That fails after an install without scripts or a change of Node. */
export function openFile(file: string, options?: Sqlite.Options): Sqlite.Database {
  try {
    return new Sqlite(file, options)
  } catch (error) {
    // `tries` lists where the binary was looked for.
    const { code, tries } = error as { code?: string; tries?: string[] }
    throw tries || code === 'ERR_DLOPEN_FAILED' ? new SetupError(NOT_BUILT) : error
  }
}

export interface Statement {
  readonly sql: string
  readonly parameters: readonly unknown[]
}

export interface Request {
  readonly statement: Statement
  /** These run in one transaction with the statement, and only if it returns a row. */
  readonly followers?: readonly Statement[]
}

/** Plain data, since an error loses its code between threads. */
export type Outcome = { readonly rows: unknown[] } | { readonly code: string; readonly message: string }

/** Runs SQL on whichever thread holds it. */
export class Connection {
  private readonly sqlite: Sqlite.Database

  constructor(private readonly file: string) {
    this.sqlite = openFile(file)
    // This lets the file shrink. It can be set for free only before the first page is written.
    if (this.sqlite.pragma('page_count', { simple: true }) === 0) this.sqlite.pragma('auto_vacuum = INCREMENTAL')
    this.sqlite.pragma('journal_mode = WAL')
    this.sqlite.pragma(`journal_size_limit = ${LOG_BYTES_KEPT}`)
    // A commit reaches the disk before it returns, so it outlives a power cut. On macOS that takes `fullfsync` too.
    this.sqlite.pragma('synchronous = FULL')
    this.sqlite.pragma('fullfsync = ON')
    this.sqlite.pragma('foreign_keys = ON')
  }

  answer({ statement, followers }: Request): Outcome {
    const runAll = (): unknown[] => {
      const rows = this.run(statement)
      if (rows.length > 0) for (const follower of followers ?? []) this.run(follower)
      return rows
    }
    try {
      if (followers?.length) this.requireShortLog()
      return { rows: followers ? this.sqlite.transaction(runAll).immediate() : runAll() }
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error
      return { code: error.code, message: error.message }
    }
  }

  close(): void {
    this.sqlite.close()
  }

  /**
   * When the file cannot grow, SQLite says nothing and lets its log grow instead, until not even a deletion fits. So a
   * write that adds rows first empties a long log into the file, and fails if that does.
   */
  private requireShortLog(): void {
    const bytes = statSync(`${this.file}-wal`, { throwIfNoEntry: false })?.size ?? 0
    if (bytes > LOG_BYTES_KEPT) this.sqlite.pragma('wal_checkpoint(passive)')
  }

  private run({ sql, parameters }: Statement): unknown[] {
    const prepared = this.sqlite.prepare(sql)
    if (prepared.reader) return prepared.all(parameters)
    // `run` takes a single step, and `pragma incremental_vacuum` needs one for each page.
    if (parameters.length === 0) this.sqlite.exec(sql)
    else prepared.run(parameters)
    return []
  }
}
