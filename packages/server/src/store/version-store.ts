import type { Compilable, Expression, Kysely, SqlBool } from 'kysely'
import { insertIf } from './rows.ts'
import { decodeAs, encodeAs, type StoredMaze, type StoredSummary, storedMaze, storedSummary } from './stored-types.ts'
import type { Tables } from './tables.ts'

export interface StoredVersion extends StoredSummary {
  readonly id: string
  readonly kind: Tables['versions']['kind']
  readonly label: string
  readonly savedAt: number
}

export interface NewVersion extends StoredVersion {
  readonly maze: StoredMaze
}

/** One room's history of mazes. It only reads: the lease runs its queries as part of a command's one write. */
export class VersionStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly roomId: string,
  ) {}

  /** Newest first. */
  async list(): Promise<StoredVersion[]> {
    const rows = await this.db
      .selectFrom('versions')
      .select(['id', 'kind', 'label', 'saved_at as savedAt', 'summary'])
      .where('room_id', '=', this.roomId)
      .orderBy('saved_at', 'desc')
      .execute()
    return rows.map(({ summary, ...row }) => ({ ...row, ...decodeAs(storedSummary, summary) }))
  }

  async load(id: string): Promise<StoredMaze | null> {
    const row = await this.db
      .selectFrom('versions')
      .select('maze')
      .where('room_id', '=', this.roomId)
      .where('id', '=', id)
      .executeTakeFirst()
    return row ? decodeAs(storedMaze, row.maze) : null
  }

  /** A version that is already there moves to the top, and keeps its kind. */
  queryToSave(version: NewVersion, matched: Expression<SqlBool>): Compilable {
    const { db, roomId } = this
    const { id, kind, label, savedAt, maze } = version
    const summary = encodeAs(storedSummary, version)
    const row = { room_id: roomId, id, kind, label, saved_at: savedAt, summary, maze: encodeAs(storedMaze, maze) }
    return insertIf(db, matched, 'versions', row).onConflict((conflict) =>
      conflict.columns(['room_id', 'id']).doUpdateSet({ label, summary, saved_at: savedAt }),
    )
  }

  queryToDelete(id: string, matched: Expression<SqlBool>): Compilable {
    return this.db.deleteFrom('versions').where('room_id', '=', this.roomId).where('id', '=', id).where(matched)
  }
}
