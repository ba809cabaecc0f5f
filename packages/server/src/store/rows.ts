import { type Expression, type InsertQueryBuilder, type InsertResult, type Kysely, type SqlBool, sql } from 'kysely'
import { DAMAGED, Refused } from '../errors.ts'
import { sealChange, unsealChange } from './checksums.ts'
import { measured, RoomSize } from './room-size.ts'
import type { Tables } from './tables.ts'
import { type JUST_USED, THIS_HOUR, TODAY } from './uptime.ts'

/** The ways into a room: the keys of its links, and its code. */
export interface Access {
  readonly keys: Readonly<Record<'host' | 'play' | 'watch', string>>
  readonly code: string
}

export interface NewRoom {
  readonly id: string
  readonly access: Access
  readonly checkpoint: Uint8Array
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
  row: { [Column in keyof Tables[Name]]: Tables[Name][Column] | Expression<Tables[Name][Column]> },
): InsertQueryBuilder<Tables, Name, InsertResult> {
  return db
    .insertInto(table)
    .columns(Object.keys(row) as never)
    .expression(sql`select ${sql.join(Object.values(row))} where ${condition}`)
}

export interface NewRows {
  readonly room: Omit<Tables['rooms'], keyof typeof JUST_USED> & typeof JUST_USED
  readonly checkpoint: Tables['changes']
}

export function rowsOf(
  { id, access, checkpoint: data }: NewRoom,
  versions: readonly Tables['versions'][] = [],
): NewRows {
  const checkpoint = sealChange({ room_id: id, seq: 0, data })
  const { bytes } = new RoomSize().with([checkpoint], versions.map(measured))
  const used = { used_hour: THIS_HOUR, used_day: TODAY }
  return { room: { id, epoch: 0, ...used, last_seq: 0, bytes, ...accessColumns(access) }, checkpoint }
}

export class DamagedLog extends Refused {
  constructor(reason: string) {
    super(DAMAGED, new Error(reason))
  }
}

/** Takes a room's rows in order. Throws if one is missing or is not as it was written. */
export function unsealLog(rows: readonly Tables['changes'][], lastSeq: number | undefined): LogRow[] {
  const log = rows.map((row) => {
    const data = unsealChange(row)
    if (!data) throw new DamagedLog(`Row ${row.seq} of the log fails its checksum.`)
    return { seq: row.seq, data }
  })
  const hasGap = log.some(({ seq }, n) => seq !== log[0].seq + n)
  if (log.length === 0 || hasGap || log.at(-1)?.seq !== lastSeq) throw new DamagedLog('The log lacks a row.')
  return log
}
