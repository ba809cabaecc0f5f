import { type Expression, type InsertQueryBuilder, type InsertResult, type Kysely, type SqlBool, sql } from 'kysely'
import type { Tables } from './tables.ts'

/** The ways into a room: the keys of its links, and its code. */
export interface Access {
  readonly keys: Readonly<Record<'host' | 'play' | 'watch', string>>
  readonly code: string
}

export interface NewRoom {
  readonly id: string
  readonly access: Access
  readonly checkpoint: Uint8Array
  readonly createdAt: number
}

export interface LogRow {
  readonly seq: number
  readonly data: Uint8Array
}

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
