import { type Expression, type SqlBool, sql } from 'kysely'
import type { Access } from './store.ts'
import type { Tables } from './tables.ts'

type AccessColumns = Pick<Tables['rooms'], 'code' | 'host_key' | 'play_key' | 'watch_key'>

export function accessColumns({ keys, code }: Access): AccessColumns {
  return { code, host_key: keys.host, play_key: keys.play, watch_key: keys.watch }
}

export function accessOf(row: AccessColumns): Access {
  return { code: row.code, keys: { host: row.host_key, play: row.play_key, watch: row.watch_key } }
}

/** What an insert takes in place of `values`, so that it can have a condition. */
export function rowIf(condition: Expression<SqlBool>, values: readonly unknown[]): Expression<unknown> {
  return sql`select ${sql.join(values)} where ${condition}`
}
