import Sqlite from 'better-sqlite3'
import { openFile } from './open-file.ts'

export interface Statement {
  readonly sql: string
  readonly parameters: readonly unknown[]
}

export interface Request {
  readonly statement: Statement
  /** They run in one transaction with it, and only if it returns a row. */
  readonly followers?: readonly Statement[]
}

/** Plain data, since an error loses its code between threads. */
export type Outcome = { readonly rows: unknown[] } | { readonly code: string; readonly message: string }

/** Runs SQL on whichever thread holds it. */
export class Connection {
  private readonly sqlite: Sqlite.Database

  constructor(file: string) {
    this.sqlite = openFile(file)
    this.sqlite.pragma('journal_mode = WAL')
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
      return { rows: followers ? this.sqlite.transaction(runAll).immediate() : runAll() }
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error
      return { code: error.code, message: error.message }
    }
  }

  close(): void {
    this.sqlite.close()
  }

  private run({ sql, parameters }: Statement): unknown[] {
    const prepared = this.sqlite.prepare(sql)
    if (prepared.reader) return prepared.all(parameters)
    prepared.run(parameters)
    return []
  }
}
