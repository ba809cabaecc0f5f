import type { Version } from '@mazemates/protocol/building/version'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { decode } from '@msgpack/msgpack'
import type { Kysely } from 'kysely'
import type { Followers } from './database.ts'
import { encode } from './encode.ts'
import { insertIf } from './rows.ts'
import type { Tables } from './tables.ts'

type Summary = Pick<Version, 'width' | 'height' | 'thumbnail'>
type Write = (followers: Followers) => Promise<void>

/** One room's history of mazes. */
export class VersionStore {
  private readonly db: Kysely<Tables>
  private readonly roomId: string
  private readonly write: Write

  constructor(db: Kysely<Tables>, roomId: string, write: Write) {
    this.db = db
    this.roomId = roomId
    this.write = write
  }

  /** Keeps the newest `kept` of its kind. A version that is already there moves to the top, and keeps its kind. */
  save({ id, kind, label, savedAt, ...summary }: Version, maze: PackedPuzzle, kept: number): Promise<void> {
    const { db, roomId } = this
    const row = { room_id: roomId, id, kind, label, saved_at: savedAt }
    const ids = db.selectFrom('versions').select('id').where('room_id', '=', roomId)
    const newest = ids
      .where('kind', '=', kind)
      .orderBy('saved_at', 'desc')
      .limit(kept - 1)
    // Room is made first, since PostgreSQL shows neither part of a statement what the other did.
    return this.write((matched) => [
      db
        .deleteFrom('versions')
        .where('room_id', '=', roomId)
        .where('kind', '=', kind)
        .where('id', 'not in', newest)
        .where(({ not, exists }) => not(exists(ids.where('id', '=', id))))
        .where(matched),
      insertIf(db, matched, 'versions', { ...row, summary: encode(summary), maze: encode(maze) }).onConflict(
        (conflict) => conflict.columns(['room_id', 'id']).doUpdateSet({ label, saved_at: savedAt }),
      ),
    ])
  }

  /** Newest first. */
  async list(): Promise<Version[]> {
    const rows = await this.db
      .selectFrom('versions')
      .select(['id', 'kind', 'label', 'saved_at as savedAt', 'summary'])
      .where('room_id', '=', this.roomId)
      .orderBy('saved_at', 'desc')
      .execute()
    return rows.map(({ summary, ...row }) => ({ ...row, ...(decode(summary) as Summary) }))
  }

  async load(id: string): Promise<PackedPuzzle | null> {
    const row = await this.db
      .selectFrom('versions')
      .select('maze')
      .where('room_id', '=', this.roomId)
      .where('id', '=', id)
      .executeTakeFirst()
    return row ? (decode(row.maze) as PackedPuzzle) : null
  }

  delete(id: string): Promise<void> {
    const version = this.db.deleteFrom('versions').where('room_id', '=', this.roomId).where('id', '=', id)
    return this.write((matched) => [version.where(matched)])
  }
}
