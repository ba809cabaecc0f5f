import type { Version, VersionKind } from '@mazemates/protocol/build/version'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { decode, encode } from '@msgpack/msgpack'
import type { Kysely } from 'kysely'
import type { Tables } from './tables.ts'

type Summary = Pick<Version, 'width' | 'height' | 'thumbnail'>

/** Each room's history of mazes. */
export class VersionStore {
  private readonly db: Kysely<Tables>

  constructor(db: Kysely<Tables>) {
    this.db = db
  }

  /** A version that is already there moves to the top, and keeps its kind. */
  async save(roomId: string, { id, kind, label, savedAt, ...summary }: Version, maze: PackedPuzzle): Promise<void> {
    await this.db
      .insertInto('versions')
      .values({ room_id: roomId, id, kind, label, saved_at: savedAt, summary: encode(summary), maze: encode(maze) })
      .onConflict((conflict) => conflict.columns(['room_id', 'id']).doUpdateSet({ label, saved_at: savedAt }))
      .execute()
  }

  async keepNewest(roomId: string, kind: VersionKind, count: number): Promise<void> {
    const newest = this.db
      .selectFrom('versions')
      .select('id')
      .where('room_id', '=', roomId)
      .where('kind', '=', kind)
      .orderBy('saved_at', 'desc')
      .limit(count)
    await this.db
      .deleteFrom('versions')
      .where('room_id', '=', roomId)
      .where('kind', '=', kind)
      .where('id', 'not in', newest)
      .execute()
  }

  /** Newest first. */
  async list(roomId: string): Promise<Version[]> {
    const rows = await this.db
      .selectFrom('versions')
      .select(['id', 'kind', 'label', 'saved_at as savedAt', 'summary'])
      .where('room_id', '=', roomId)
      .orderBy('saved_at', 'desc')
      .execute()
    return rows.map(({ summary, ...row }) => ({ ...row, ...(decode(summary) as Summary) }))
  }

  async load(roomId: string, id: string): Promise<PackedPuzzle | null> {
    const row = await this.db
      .selectFrom('versions')
      .select('maze')
      .where('room_id', '=', roomId)
      .where('id', '=', id)
      .executeTakeFirst()
    return row ? (decode(row.maze) as PackedPuzzle) : null
  }

  async delete(roomId: string, id: string): Promise<void> {
    await this.db.deleteFrom('versions').where('room_id', '=', roomId).where('id', '=', id).execute()
  }
}
