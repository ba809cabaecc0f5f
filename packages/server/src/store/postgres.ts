import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely'
import pg from 'pg'
import { type Database, NoAnswer } from './database.ts'
import { connectionFailure, withExplicitSslMode } from './postgres-connecting.ts'
import type { Tables } from './tables.ts'

const CONNECTIONS = 10
const CONNECT_TIMEOUT_MS = 5000
const ANSWER_TIMEOUT_MS = 10_000

async function connect(pool: pg.Pool): Promise<pg.PoolClient> {
  try {
    return await pool.connect()
  } catch (error) {
    throw connectionFailure(error)
  }
}

/** A connection that throws `NoAnswer` if a query's outcome is unknown, and is then thrown away. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await connect(pool)
  let silent = false
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    try {
      return await client.query(text, values)
    } catch (error) {
      // Class 57 is a shutdown or a cancellation, and 08 a broken connection. Either may strike after the commit.
      const refused =
        error instanceof pg.DatabaseError && error.severity !== 'PANIC' && !/^(57|08)/.test(`${error.code}`)
      if (refused) throw error
      silent = true
      throw new NoAnswer((error as Error).message)
    }
  }
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(silent) }
}

export function openPostgres(url: string): Database {
  const pool = new pg.Pool({
    connectionString: withExplicitSslMode(url),
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: ANSWER_TIMEOUT_MS,
    keepAlive: true,
    fallback_application_name: 'mazemates',
  })
  // Without a listener, a lost connection would end the process. The pool drops it, and a query on it fails by itself.
  const ignore = (): void => {}
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))
  const dialect = new PostgresDialect({ pool: { connect: () => borrow(pool), end: () => pool.end() } })
  const db = new Kysely<Tables>({ dialect })

  return {
    db,
    bytesType: 'bytea',
    // The disk is PostgreSQL's own business, and its autovacuum reuses the space of deleted rows.
    disk: { shrink: async () => {}, fillReserve: () => true, releaseReserve: async () => {} },
    async write(guard, followers = () => []): Promise<boolean> {
      let statement = db.with('guard', () => guard as never)
      for (const [n, follower] of followers(sql`exists (select from guard)`).entries()) {
        statement = statement.with(`follower${n}` as 'guard', () => follower as never)
      }
      return (await statement.selectFrom('guard').selectAll().execute()).length > 0
    },
    close: () => db.destroy(),
  }
}
