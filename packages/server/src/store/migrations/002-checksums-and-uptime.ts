import { type ColumnDefinitionBuilder, sql } from 'kysely'
import { sealChange, sealVersion } from '../checksums.ts'
import type { Database } from '../database.ts'
import { measured, RoomSize } from '../room-size.ts'

const fromZero = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0)

async function sealRoom(db: Database['db'], id: string): Promise<void> {
  const changes = (await db.selectFrom('changes').selectAll().where('room_id', '=', id).execute()).map(sealChange)
  const versions = (await db.selectFrom('versions').selectAll().where('room_id', '=', id).execute()).map(sealVersion)
  for (const { seq, data } of changes) {
    await db.updateTable('changes').set({ data }).where('room_id', '=', id).where('seq', '=', seq).execute()
  }
  for (const row of versions) {
    await db.updateTable('versions').set(row).where('room_id', '=', id).where('id', '=', row.id).execute()
  }
  const last_seq = Math.max(0, ...changes.map(({ seq }) => seq))
  const { bytes } = new RoomSize().with(changes, versions.map(measured))
  await db.updateTable('rooms').set({ last_seq, bytes }).where('id', '=', id).execute()
}

/** Every room's age starts again, since the dates that release 1.0.0 wrote may come from a wrong clock. */
export async function addChecksumsAndUptime({ db }: Pick<Database, 'db'>): Promise<void> {
  // A server of 1.0.0 that is still running loses its rooms with the epoch, and cannot claim them without `used_at`.
  await db.schema.dropIndex('rooms_used_at').execute()
  await db.schema.alterTable('rooms').dropColumn('used_at').execute()
  await sql`update rooms set epoch = epoch + 1`.execute(db)

  for (const column of ['used_hour', 'last_seq', 'bytes']) {
    await db.schema.alterTable('rooms').addColumn(column, 'integer', fromZero).execute()
  }
  await db.schema.alterTable('rooms').addColumn('used_day', 'integer').execute()
  await db.schema.createIndex('rooms_used_hour').on('rooms').column('used_hour').execute()
  await db.schema.createTable('uptime').addColumn('hours', 'integer', fromZero).addColumn('today', 'integer').execute()
  await db.insertInto('uptime').values({ hours: 0 }).execute()

  for (const { id } of await db.selectFrom('rooms').select('id').execute()) await sealRoom(db, id)
}
