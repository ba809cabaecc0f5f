import { statSync } from 'node:fs'
import { openFile, type SqliteFile } from './sqlite-file.ts'

/** A little over the size at which SQLite empties its log. A log that a big write has stretched is cut back to this. */
const LOG_BYTES_KEPT = 5_000_000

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
  private readonly sqlite: SqliteFile

  constructor(private readonly file: string) {
    this.sqlite = openFile(file)
    try {
      this.configure()
    } catch (error) {
      // Windows cannot delete or replace a file that is left open.
      this.close()
      throw error
    }
  }

  private configure(): void {
    // This lets the file shrink. It can be set for free only before the first page is written.
    const [{ page_count }] = this.sqlite.run('pragma page_count') as { page_count: number }[]
    if (page_count === 0) this.sqlite.run('pragma auto_vacuum = INCREMENTAL')
    this.sqlite.run('pragma journal_mode = WAL')
    this.sqlite.run(`pragma journal_size_limit = ${LOG_BYTES_KEPT}`)
    // A commit reaches the disk before it returns, so it outlives a power cut. On macOS that takes `fullfsync` too.
    this.sqlite.run('pragma synchronous = FULL')
    this.sqlite.run('pragma fullfsync = ON')
    this.sqlite.run('pragma foreign_keys = ON')
  }

  answer({ statement, followers }: Request): Outcome {
    const runAll = (): unknown[] => {
      const rows = this.run(statement)
      if (rows.length > 0) for (const follower of followers ?? []) this.run(follower)
      return rows
    }
    try {
      if (followers?.length) this.requireShortLog()
      return { rows: followers ? this.inTransaction(runAll) : runAll() }
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      if (!code?.startsWith('SQLITE_')) throw error
      return { code, message }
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
    if (bytes > LOG_BYTES_KEPT) this.sqlite.run('pragma wal_checkpoint(passive)')
  }

  private inTransaction(work: () => unknown[]): unknown[] {
    this.sqlite.run('begin immediate')
    try {
      const rows = work()
      this.sqlite.run('commit')
      return rows
    } finally {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
      if (this.sqlite.isInTransaction()) this.sqlite.run('rollback')
    }
  }

  private run({ sql, parameters }: Statement): unknown[] {
    return this.sqlite.run(sql, parameters)
  }
}
