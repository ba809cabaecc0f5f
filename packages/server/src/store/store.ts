import { randomBytes } from 'node:crypto'
import { sql } from 'kysely'
import { NOT_SAVED, Refused } from '../errors.ts'
import { newCode, newKey, newKeys } from '../secrets.ts'
import type { Database } from './database.ts'
import { type Approve, Lease } from './lease.ts'
import { RoomSize } from './room-size.ts'
import { type Access, accessOf, insertIf, type LogRow, type NewRoom, type NewRows, rowsOf, unsealLog } from './rows.ts'
import { Space } from './space.ts'
import { CODE_HAS_LAPSED, CODE_IS_SPENT, countHourSince, JUST_USED, noteDate, readUptime, unusedFor } from './uptime.ts'

const IDS_PER_QUERY = 5000
/** Expired rooms are deleted in small batches, so that other writes hardly wait. */
const DELETES_PER_QUERY = 20
/** A full disk counts as full until it takes this much, so that it does not flicker between the two. */
const PROBE_BYTES = 600_000

export interface StoredRoom {
  readonly lease: Lease
  readonly access: Access
  /** A checkpoint, then the changes since. */
  readonly log: readonly LogRow[]
}

function batchesOf<T>(items: readonly T[]): T[][] {
  const length = Math.ceil(items.length / IDS_PER_QUERY)
  return Array.from({ length }, (_, n) => items.slice(n * IDS_PER_QUERY, (n + 1) * IDS_PER_QUERY))
}

/** Rooms as logs of bytes. Only the journal knows what the bytes mean. */
export class Store {
  /** Whether the database answered its last check. */
  isUp = true
  /** The rooms and what they weigh: as of the last `recount`, with this server's changes since. */
  roomCount = 0
  bytes = 0
  readonly space: Space

  constructor(readonly database: Database) {
    this.space = new Space(database.disk, () => this.probe())
  }

  /** Why nothing can be saved just now, if that is so. */
  get fault(): 'no-answer' | 'disk-full' | null {
    if (!this.isUp) return 'no-answer'
    return this.space.isFull ? 'disk-full' : null
  }

  /** Throws at once while the database is down, to spare the wait for a timeout. */
  requireUp(): void {
    if (!this.isUp) throw new Refused(NOT_SAVED)
  }

  async create(room: NewRoom, approve?: Approve): Promise<void> {
    this.requireUp()
    const rows = rowsOf(room)
    await this.space.use(() => {
      approve?.({ bytes: rows.room.bytes, isNewRoom: true, changeBytes: room.checkpoint.length })
      return this.insert(rows)
    })
    this.roomCount++
    this.bytes += rows.room.bytes
  }

  /**
   * Takes the room from whoever held it, and only then reads it, so that no write of theirs is missed.
   * A code that is spent is replaced. Should the new one be taken, this fails, and the client tries again.
   */
  async claim(id: string): Promise<StoredRoom | null> {
    this.requireUp()
    const { db } = this.database
    const code = sql<string>`case when ${CODE_IS_SPENT} then ${newCode()} else code end`
    const claim = db
      .updateTable('rooms')
      .set((column) => ({ epoch: column('epoch', '+', 1), ...JUST_USED, code }))
      .where('id', '=', id)
      .returningAll()
    const room = await this.space.useReserve(() => claim.executeTakeFirst())
    if (!room) return null
    // `last_seq` is read again with the rows, since another server may have claimed the room and written meanwhile.
    const changes = await db
      .selectFrom('changes')
      .innerJoin('rooms', 'rooms.id', 'room_id')
      .select(['room_id', 'seq', 'data', 'last_seq'])
      .where('room_id', '=', id)
      .orderBy('seq')
      .execute()
    const log = unsealLog(changes, changes[0]?.last_seq)
    const versions = await db
      .selectFrom('versions')
      .select(['id', sql<number>`length(summary) + length(maze)`.as('length')])
      .where('room_id', '=', id)
      .execute()
    const size = new RoomSize().with(changes, versions)
    return { lease: new Lease(this, id, room.epoch, size), access: accessOf(room), log }
  }

  /** Ends the leases that no longer hold. If the database does not answer, it clears `isUp` and throws. */
  async check(leases: readonly Lease[]): Promise<void> {
    const { db } = this.database
    try {
      if (leases.length === 0) await sql`select 1`.execute(db)
      for (const batch of batchesOf(leases)) {
        const ids = batch.map(({ roomId }) => roomId)
        const rows = await db.selectFrom('rooms').select(['id', 'epoch']).where('id', 'in', ids).execute()
        const epochs = new Map(rows.map(({ id, epoch }) => [id, epoch]))
        for (const lease of batch) lease.confirm(epochs.get(lease.roomId))
      }
      this.isUp = true
    } catch (error) {
      this.isUp = false
      throw error
    }
  }

  async findByCode(code: string): Promise<{ id: string; key: string; hasLapsed: boolean } | null> {
    this.requireUp()
    const rooms = this.database.db
      .selectFrom('rooms')
      .select(['id', 'play_key as key', CODE_HAS_LAPSED.as('hasLapsed')])
    const found = await rooms.where('code', '=', code).executeTakeFirst()
    return found ? { ...found, hasLapsed: Boolean(found.hasLapsed) } : null
  }

  /** Counts an hour of uptime, given what this returned an hour ago. Without that, it only reads the count. */
  async countHour(since?: number): Promise<number> {
    const { db } = this.database
    if (since !== undefined) await this.space.useReserve(() => countHourSince(db, since))
    return readUptime(db)
  }

  noteDate(now: number): Promise<void> {
    return this.space.useReserve(() => noteDate(this.database.db, now))
  }

  async markUsed(ids: readonly string[]): Promise<void> {
    for (const batch of batchesOf(ids)) {
      const marking = this.database.db.updateTable('rooms').set(JUST_USED).where('id', 'in', batch)
      await this.space.useReserve(() => marking.execute())
    }
  }

  /** Deletes the rooms that nobody has opened in so many days of uptime, and resolves with their number. */
  async deleteUnused(days: number): Promise<number> {
    const { db } = this.database
    const some = db.selectFrom('rooms').select('id').where(unusedFor(days)).limit(DELETES_PER_QUERY)
    // The age is tested again on the row itself, in case another server opens the room meanwhile.
    const deletion = db.deleteFrom('rooms').where('id', 'in', some).where(unusedFor(days)).returning('id')
    for (let total = 0; ; ) {
      const { length } = await this.space.useReserve(() => deletion.execute())
      // Even if no room went, since versions may have.
      this.space.shrinkSoon()
      if (length === 0) return total
      total += length
    }
  }

  async recount(): Promise<void> {
    const { count, bytes } = await this.database.db
      .selectFrom('rooms')
      .select(({ fn }) => [fn.countAll().as('count'), fn.sum('bytes').as('bytes')])
      .executeTakeFirstOrThrow()
    this.roomCount = Number(count)
    this.bytes = Number(bytes)
  }

  close(): Promise<void> {
    return this.database.close()
  }

  private async insert({ room, checkpoint }: NewRows): Promise<void> {
    const { db } = this.database
    await this.database.write(db.insertInto('rooms').values(room).returning('id'), (matched) => [
      insertIf(db, matched, 'changes', checkpoint),
    ])
  }

  /** Makes a room that nobody can open, and deletes it. The bytes are random, since PostgreSQL compresses. */
  private async probe(): Promise<void> {
    const id = newKey()
    await this.insert(rowsOf({ id, access: { code: id, keys: newKeys() }, checkpoint: randomBytes(PROBE_BYTES) }))
    await this.space.useReserve(() => this.database.db.deleteFrom('rooms').where('id', '=', id).execute())
    this.space.shrinkSoon()
  }
}
