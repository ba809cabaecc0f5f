import type { Keys } from '@mazemates/protocol/links'
import type { Kysely } from 'kysely'
import type { Tables } from './tables.ts'
import { VersionStore } from './version-store.ts'

/** The ways into a room. */
export interface Access {
  readonly keys: Keys
  readonly code: string
}

export interface LogRow {
  readonly seq: number
  readonly data: Uint8Array
}

export interface StoredRoom {
  readonly access: Access
  /** A checkpoint, then the changes since. */
  readonly log: readonly LogRow[]
}

function accessColumns({ keys, code }: Access): Omit<Tables['rooms'], 'id' | 'used_at'> {
  return { code, host_key: keys.host, play_key: keys.play, watch_key: keys.watch }
}

/** Rooms as logs of bytes. What the bytes mean is the journal's business. */
export class Store {
  readonly versions: VersionStore
  private readonly db: Kysely<Tables>

  constructor(db: Kysely<Tables>) {
    this.db = db
    this.versions = new VersionStore(db)
  }

  async create(id: string, access: Access, checkpoint: Uint8Array, now: number): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await db
        .insertInto('rooms')
        .values({ id, used_at: now, ...accessColumns(access) })
        .execute()
      await db.insertInto('changes').values({ room_id: id, seq: 0, data: checkpoint }).execute()
    })
  }

  async load(id: string, now: number): Promise<StoredRoom | null> {
    const room = await this.db
      .updateTable('rooms')
      .set({ used_at: now })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst()
    if (!room) return null
    const log = await this.db
      .selectFrom('changes')
      .select(['seq', 'data'])
      .where('room_id', '=', id)
      .orderBy('seq')
      .execute()
    return {
      access: { code: room.code, keys: { host: room.host_key, play: room.play_key, watch: room.watch_key } },
      log,
    }
  }

  async append(id: string, row: LogRow): Promise<void> {
    await this.db
      .insertInto('changes')
      .values({ room_id: id, ...row })
      .execute()
  }

  /** Replaces the whole log with one row. */
  async checkpoint(id: string, row: LogRow): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await db.deleteFrom('changes').where('room_id', '=', id).execute()
      await db
        .insertInto('changes')
        .values({ room_id: id, ...row })
        .execute()
    })
  }

  async setAccess(id: string, access: Access): Promise<void> {
    await this.db.updateTable('rooms').set(accessColumns(access)).where('id', '=', id).execute()
  }

  async findByCode(code: string): Promise<{ id: string; key: string } | null> {
    const query = this.db.selectFrom('rooms').select(['id', 'play_key as key']).where('code', '=', code)
    return (await query.executeTakeFirst()) ?? null
  }

  async markUsed(id: string, now: number): Promise<void> {
    await this.db.updateTable('rooms').set({ used_at: now }).where('id', '=', id).execute()
  }

  async delete(id: string): Promise<void> {
    await this.db.deleteFrom('rooms').where('id', '=', id).execute()
  }

  async deleteUnusedSince(time: number): Promise<void> {
    await this.db.deleteFrom('rooms').where('used_at', '<', time).execute()
  }

  async close(): Promise<void> {
    await this.db.destroy()
  }
}
