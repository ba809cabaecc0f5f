import type { Insertable, Kysely } from 'kysely'
import { isCorrupt } from '../errors.ts'
import { newCode } from '../secrets.ts'
import { DamagedLog, unsealLog } from './rows.ts'
import type { Tables } from './tables.ts'
import { CODE_IS_SPENT, readUptime } from './uptime.ts'

const ROWS_PER_INSERT = 500

type Db = Kysely<Tables>

interface RoomRows {
  readonly room: Tables['rooms']
  readonly codeIsSpent: boolean
  readonly changes: readonly Tables['changes'][]
  readonly versions: readonly Tables['versions'][]
}

/** Reads the room as it stood at one moment, though people may be drawing in it. */
function readRoom(from: Db, id: string): Promise<RoomRows | null> {
  const snapshot = from.transaction().setIsolationLevel('repeatable read').setAccessMode('read only')
  return snapshot.execute(async (db) => {
    const rooms = db.selectFrom('rooms').selectAll().select(CODE_IS_SPENT.as('spent'))
    const found = await rooms.where('id', '=', id).executeTakeFirst()
    if (!found) return null
    const { spent, ...room } = found
    const changes = await db.selectFrom('changes').selectAll().where('room_id', '=', id).orderBy('seq').execute()
    const versions = await db.selectFrom('versions').selectAll().where('room_id', '=', id).execute()
    // A damaged log must not replace a sound one. A damaged version is copied, and still fails its checksum.
    unsealLog(changes, room.last_seq)
    return { room, codeIsSpent: Boolean(spent), changes, versions }
  })
}

async function replaceRows<Name extends 'changes' | 'versions'>(
  db: Db,
  table: Name,
  id: string,
  rows: readonly Insertable<Tables[Name]>[],
): Promise<void> {
  await db
    .deleteFrom(table as 'changes')
    .where('room_id', '=', id)
    .execute()
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    await db
      .insertInto(table)
      .values(rows.slice(start, start + ROWS_PER_INSERT) as never)
      .execute()
  }
}

function writeRoom(to: Db, { room: { epoch, ...room }, changes, versions }: RoomRows): Promise<void> {
  return to.transaction().execute(async (db) => {
    const others = db.selectFrom('rooms').select('id').where('id', '!=', room.id)
    while (await others.where('code', '=', room.code).executeTakeFirst()) room.code = newCode()
    // The epoch rises as in a claim, so a server that holds the room lets go of it and loads what is written here.
    await db
      .insertInto('rooms')
      .values({ ...room, epoch: epoch + 1 })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((column) => ({ ...room, epoch: column('rooms.epoch', '+', 1) })),
      )
      .execute()
    await replaceRows(db, 'changes', room.id, changes)
    await replaceRows(db, 'versions', room.id, versions)
  })
}

export interface CopyOptions {
  /** Leaves alone the rooms that are there already, instead of replacing them. */
  readonly onlyNew?: boolean
  /** The id of the one room to copy. */
  readonly room?: string
  /** The copies count as opened now, instead of keeping their age. */
  readonly asOpened?: boolean
}

export interface Copied {
  count: number
  readonly unreadable: string[]
}

/** Copies rooms one at a time, each whole or not at all. Servers may be running on either side. */
export async function copyRooms(from: Db, to: Db, { onlyNew, room, asOpened }: CopyOptions = {}): Promise<Copied> {
  const all = from.selectFrom('rooms').select('id')
  const [hourThere, hourHere] = [await readUptime(from), await readUptime(to)]
  const copied: Copied = { count: 0, unreadable: [] }
  for (const { id } of await (room === undefined ? all : all.where('id', '=', room)).execute()) {
    if (onlyNew && (await to.selectFrom('rooms').select('id').where('id', '=', id).executeTakeFirst())) continue
    const rows = await readRoom(from, id).catch((error) => {
      if (!isCorrupt(error) && !(error instanceof DamagedLog)) throw error
      copied.unreadable.push(id)
    })
    if (!rows) continue
    const age = asOpened ? 0 : hourThere - rows.room.used_hour
    const code = asOpened && rows.codeIsSpent ? newCode() : rows.room.code
    const used = { used_hour: hourHere - age, used_day: asOpened ? null : rows.room.used_day }
    await writeRoom(to, { ...rows, room: { ...rows.room, ...used, code } })
    copied.count++
  }
  return copied
}
