import { type CompiledQuery, Kysely, sql } from 'kysely'
import { Piscina } from 'piscina'
import { type Database, NoAnswer } from '../database.ts'
import type { Tables } from '../tables.ts'
import { Connection, type Outcome, type Request, type Statement } from './connection.ts'
import { sqliteDialect } from './dialect.ts'
import { sqliteDisk } from './disk.ts'

interface Thread {
  answer(request: Request): Outcome | Promise<Outcome>
  close(): void | Promise<void>
}

function ownThread(file: string, filename: string): Thread {
  const worker = new Piscina({
    workerData: file,
    minThreads: 1,
    maxThreads: 1,
    // This lets the worker go from one request to the next without waiting for a busy main thread.
    concurrentTasksPerWorker: 1000,
  })
  const destroy = (): Promise<void> => worker.destroy()
  return {
    answer: (request) =>
      worker.run(request, { filename }).catch((error: Error) => Promise.reject(new NoAnswer(error.message))),
    close: () => worker.run(null, { filename, name: 'close' }).then(destroy, destroy),
  }
}

const statementOf = ({ sql, parameters }: CompiledQuery): Statement => ({ sql, parameters })

/** With a worker file, SQLite waits for the disk on a thread of its own. */
export function openSqlite(file: string, workerFile?: string): Database {
  // Opened here first in any case, so that a bad file fails at once and with its reason.
  const here = new Connection(file)
  if (workerFile) here.close()
  const thread: Thread = workerFile ? ownThread(file, workerFile) : here

  async function run(request: Request): Promise<unknown[]> {
    const outcome = await thread.answer(request)
    if ('rows' in outcome) return outcome.rows
    // When only the sync fails, the commit is already in SQLite's log, and may be found there after a restart.
    if (outcome.code === 'SQLITE_IOERR_FSYNC') throw new NoAnswer(outcome.message)
    throw Object.assign(new Error(outcome.message), { code: outcome.code })
  }

  const db = new Kysely<Tables>({ dialect: sqliteDialect((query) => run({ statement: statementOf(query) })) })
  return {
    db,
    bytesType: 'blob',
    disk: sqliteDisk(db, file),
    async write(guard, followers = () => []): Promise<boolean> {
      const rest = followers(sql`true`).map((follower) => statementOf(follower.compile()))
      return (await run({ statement: statementOf(guard.compile()), followers: rest })).length > 0
    },
    close: async () => thread.close(),
  }
}
