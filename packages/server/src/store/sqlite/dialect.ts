import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely'

/** SQLite can roll a migration back, though Kysely assumes not. So a crash in mid-upgrade leaves the old schema. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

/**
 * Kysely's SQLite, with the running of queries left to the caller. They share one connection, so transactions are only
 * for work that runs alone: migrating and copying.
 */
export function sqliteDialect(run: (query: CompiledQuery) => Promise<unknown[]>): Dialect {
  const connection: DatabaseConnection = {
    executeQuery: async <Row>(query: CompiledQuery) => ({ rows: (await run(query)) as Row[] }),
    streamQuery(): never {
      throw new Error('The store does not stream.')
    },
  }
  const say = async (text: string): Promise<void> => void (await run(CompiledQuery.raw(text)))
  const nothing = async (): Promise<void> => {}
  return {
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createDriver: () => ({
      init: nothing,
      acquireConnection: async () => connection,
      beginTransaction: (_, { accessMode }) => say(accessMode === 'read only' ? 'begin' : 'begin immediate'),
      commitTransaction: () => say('commit'),
      // On a full disk SQLite has rolled back already, and the error from a second rollback would hide the first.
      rollbackTransaction: () => say('rollback').catch(nothing),
      releaseConnection: nothing,
      destroy: nothing,
    }),
  }
}
