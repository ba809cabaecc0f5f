import { type Expression, type InsertQueryBuilder, type InsertResult, type Kysely, type SqlBool, sql } from 'kysely'
import type { Access, NewRoom } from './store.ts'
import type { Tables } from './tables.ts'

type AccessColumns = Pick<Tables['rooms'], 'code' | 'host_key' | 'play_key' | 'watch_key'>

export function accessColumns({ keys, code }: Access): AccessColumns {
  return { code, host_key: keys.host, play_key: keys.play, watch_key: keys.watch }
}

export function accessOf(row: AccessColumns): Access {
  return { code: row.code, keys: { host: row.host_key, play: row.play_key, watch: row.watch_key } }
}

/** An insert with a condition, which `values` cannot have. */
export function insertIf<Name extends keyof Tables>(
  db: Kysely<Tables>,
  condition: Expression<SqlBool>,
  table: Name,
  row: Tables[Name],
): InsertQueryBuilder<Tables, Name, InsertResult> {
  return db
    .insertInto(table)
    .columns(Object.keys(row) as never)
    .expression(sql`select ${sql.join(Object.values(row))} where ${condition}`)
}

export function roomRow({ id, access, createdAt }: NewRoom): Tables['rooms'] {
  return { id, epoch: 0, used_at: createdAt, ...accessColumns(access) }
}

export function checkpointRow({ id, checkpoint }: NewRoom): Tables['changes'] {
  return { room_id: id, seq: 0, data: checkpoint }
}
