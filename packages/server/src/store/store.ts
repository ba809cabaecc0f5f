import { sql } from 'kysely'
import { NOT_SAVED, Refused } from '../errors.ts'
import type { Database } from './database.ts'
import { Lease } from './lease.ts'
import { type Access, accessOf, checkpointRow, insertIf, type LogRow, type NewRoom, roomRow } from './rows.ts'

const IDS_PER_QUERY = 5000
/** Expired rooms are deleted in small batches, so that other writes hardly wait. */
const DELETES_PER_QUERY = 20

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
  /** As of the last `countRooms`, with those made and deleted here since. */
  roomCount = 0

  constructor(readonly database: Database) {}

  /** Throws at once while the database is down, to spare the wait for a timeout. */
  requireUp(): void {
    if (!this.isUp) throw new Refused(NOT_SAVED)
  }

  async create(room: NewRoom): Promise<void> {
    this.requireUp()
    const { db } = this.database
    await this.database.write(db.insertInto('rooms').values(roomRow(room)).returning('id'), (matched) => [
      insertIf(db, matched, 'changes', checkpointRow(room)),
    ])
    this.roomCount++
  }

  /** Takes the room from whoever held it, and only then reads it, so that no write of theirs is missed. */
  async claim(id: string, now: number): Promise<StoredRoom | null> {
    this.requireUp()
    const { db } = this.database
    const room = await db
      .updateTable('rooms')
      .set((column) => ({ epoch: column('epoch', '+', 1), used_at: now }))
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst()
    if (!room) return null
    const log = await db
      .selectFrom('changes')
      .select(['seq', 'data'])
      .where('room_id', '=', id)
      .orderBy('seq')
      .execute()
    return { lease: new Lease(this, id, room.epoch), access: accessOf(room), log }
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

  async findByCode(code: string): Promise<{ id: string; key: string } | null> {
    this.requireUp()
    const query = this.database.db.selectFrom('rooms').select(['id', 'play_key as key']).where('code', '=', code)
    return (await query.executeTakeFirst()) ?? null
  }

  async markUsed(ids: readonly string[], now: number): Promise<void> {
    for (const batch of batchesOf(ids)) {
      await this.database.db.updateTable('rooms').set({ used_at: now }).where('id', 'in', batch).execute()
    }
  }

  /** Resolves with the number of rooms deleted. */
  async deleteUnusedSince(time: number): Promise<number> {
    const { db } = this.database
    const some = db.selectFrom('rooms').select('id').where('used_at', '<', time).limit(DELETES_PER_QUERY)
    // The time is tested again on the row itself, in case another server opens the room meanwhile.
    const deletion = db.deleteFrom('rooms').where('id', 'in', some).where('used_at', '<', time).returning('id')
    for (let total = 0; ; ) {
      const { length } = await deletion.execute()
      if (length === 0) return total
      total += length
    }
  }

  async countRooms(): Promise<void> {
    const rooms = this.database.db.selectFrom('rooms').select(({ fn }) => fn.countAll().as('count'))
    this.roomCount = Number((await rooms.executeTakeFirstOrThrow()).count)
  }

  close(): Promise<void> {
    return this.database.close()
  }
}
