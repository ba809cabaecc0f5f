import { sql } from 'kysely'
import type { Store } from '../store.ts'

interface Blob {
  table: 'changes' | 'versions'
  column: 'data' | 'summary' | 'maze'
  where: Record<string, string | number>
}

/** Flips the lowest bit of one byte of a stored blob. Doing it again mends it. */
export async function flipByte({ database: { db } }: Store, { table, column, where }: Blob, at: number) {
  const row = await db
    .selectFrom(table)
    .select(column)
    .where((row) => row.and(where))
    .executeTakeFirstOrThrow()
  const bytes = Buffer.from(row[column])
  bytes[at] ^= 1
  await db
    .updateTable(table)
    .set({ [column]: bytes })
    .where((row) => row.and(where))
    .execute()
}

/** As if servers had run for so many days. */
export async function passDays({ database: { db } }: Store, days: number) {
  await sql`update uptime set hours = hours + ${24 * days}`.execute(db)
}
