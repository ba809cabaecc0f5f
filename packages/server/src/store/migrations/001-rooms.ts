import type { ColumnDefinitionBuilder } from 'kysely'
import type { Database } from '../database.ts'

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull()
const owner = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('rooms.id').onDelete('cascade')

export async function createRooms({ db, bytesType }: Pick<Database, 'db' | 'bytesType'>): Promise<void> {
  await db.schema
    .createTable('rooms')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('epoch', 'integer', required)
    .addColumn('code', 'text', (column) => column.notNull().unique())
    .addColumn('host_key', 'text', required)
    .addColumn('play_key', 'text', required)
    .addColumn('watch_key', 'text', required)
    .addColumn('used_at', 'double precision', required)
    .execute()
  await db.schema.createIndex('rooms_used_at').on('rooms').column('used_at').execute()

  await db.schema
    .createTable('changes')
    .addColumn('room_id', 'text', owner)
    .addColumn('seq', 'integer', required)
    .addColumn('data', bytesType, required)
    .addPrimaryKeyConstraint('changes_key', ['room_id', 'seq'])
    .execute()

  await db.schema
    .createTable('versions')
    .addColumn('room_id', 'text', owner)
    .addColumn('id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('label', 'text', required)
    .addColumn('saved_at', 'double precision', required)
    .addColumn('summary', bytesType, required)
    .addColumn('maze', bytesType, required)
    .addPrimaryKeyConstraint('versions_key', ['room_id', 'id'])
    .execute()
}
