import { refuse } from '@mazemates/protocol/answer'
import type { Compilable, Expression, Kysely, SqlBool } from 'kysely'
import { Refused } from '../errors.ts'
import { sealVersion, unsealMaze, unsealSummary } from './checksums.ts'
import { insertIf } from './rows.ts'
import { decodeAs, encodeAs, type StoredMaze, type StoredSummary, storedMaze, storedSummary } from './stored-types.ts'
import type { Tables } from './tables.ts'

export const DAMAGED_VERSION = refuse(
  'failed',
  'What was saved of that version is damaged. Whoever runs the server can restore the room from a backup.',
)

/** Listed in place of a version whose summary is damaged. It counts as named, so that only the host can delete it. */
const UNREADABLE = {
  kind: 'named',
  label: 'A damaged version',
  width: 1,
  height: 1,
  thumbnail: { width: 1, height: 1, shades: [0] },
} as const

interface Heading {
  readonly id: string
  readonly kind: Tables['versions']['kind']
  readonly label: string
  readonly savedAt: number
}

export interface StoredVersion extends Heading, StoredSummary {}

/** Enough to decide which versions stay. `by` is given only for an unsent one. */
export type BriefVersion = Pick<StoredVersion, 'id' | 'kind' | 'savedAt' | 'by'>

export interface NewVersion extends StoredVersion {
  readonly maze: StoredMaze
}

export function rowOfVersion(roomId: string, version: NewVersion): Tables['versions'] {
  const { id, kind, label, savedAt } = version
  const [summary, maze] = [encodeAs(storedSummary, version), encodeAs(storedMaze, version.maze)]
  return sealVersion({ room_id: roomId, id, kind, label, saved_at: savedAt, summary, maze })
}

/** One room's history of mazes. It only reads: the lease runs its queries as part of a command's one write. */
export class VersionStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly roomId: string,
  ) {}

  /** Newest first, and then any that are damaged. */
  list(): Promise<StoredVersion[]> {
    return this.listWith((summary) => decodeAs(storedSummary, summary))
  }

  /** Every new maze asks for this, and reading all the thumbnails would hold up other rooms. */
  listBriefly(): Promise<BriefVersion[]> {
    return this.listWith((summary, kind) => (kind === 'unsent' ? decodeAs(storedSummary, summary) : {}))
  }

  async load(id: string): Promise<StoredMaze | null> {
    const row = await this.db
      .selectFrom('versions')
      .select(['room_id', 'id', 'maze'])
      .where('room_id', '=', this.roomId)
      .where('id', '=', id)
      .executeTakeFirst()
    if (!row) return null
    const maze = unsealMaze(row)
    if (!maze) throw new Refused(DAMAGED_VERSION, new Error(`Version ${id} fails its checksum.`))
    return decodeAs(storedMaze, maze)
  }

  /** It replaces a version with the same id. */
  queryToSave(row: Tables['versions'], matched: Expression<SqlBool>): Compilable {
    const { room_id: _, id: __, ...columns } = row
    return insertIf(this.db, matched, 'versions', row).onConflict((conflict) =>
      conflict.columns(['room_id', 'id']).doUpdateSet(({ ref }) => ({ ...columns, maze: ref('excluded.maze') })),
    )
  }

  queryToDelete(id: string, matched: Expression<SqlBool>): Compilable {
    return this.db.deleteFrom('versions').where('room_id', '=', this.roomId).where('id', '=', id).where(matched)
  }

  private async listWith<Read>(
    read: (summary: Uint8Array, kind: Heading['kind']) => Read,
  ): Promise<(Heading & (Read | StoredSummary))[]> {
    const rows = await this.db
      .selectFrom('versions')
      .select(['room_id', 'id', 'kind', 'label', 'saved_at', 'summary'])
      .where('room_id', '=', this.roomId)
      .orderBy('saved_at', 'desc')
      .execute()
    const sound: (Heading & Read)[] = []
    const damaged: string[] = []
    for (const row of rows) {
      const { id, kind, label, saved_at: savedAt } = row
      const summary = unsealSummary(row)
      if (summary) sound.push({ id, kind, label, savedAt, ...read(summary, kind) })
      else damaged.push(id)
    }
    return [...sound, ...damaged.map((id) => ({ ...UNREADABLE, id, savedAt: sound.at(-1)?.savedAt ?? 0 }))]
  }
}
