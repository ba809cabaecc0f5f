// Rooms and codes age by the hours that a server has run, and never by the date, so a wrong clock cannot age them.

import { LIMITS } from '@mazemates/protocol/limits'
import { type Kysely, type RawBuilder, type SqlBool, sql } from 'kysely'
import type { Tables } from './tables.ts'

export const THIS_HOUR = sql<number>`(select hours from uptime)`

/** A condition on a row of `rooms`. */
export function unusedFor(days: number): RawBuilder<SqlBool> {
  return sql<SqlBool>`used_hour < ${THIS_HOUR} - ${days * 24}`
}

export const CODE_HAS_LAPSED = unusedFor(LIMITS.codeDays)

export async function readUptime(db: Kysely<Tables>): Promise<number> {
  return (await db.selectFrom('uptime').select('hours').executeTakeFirstOrThrow()).hours
}

/** Call it an hour after reading `hours`. Of several servers only the first moves the count, so an hour counts once. */
export async function countHourSince(db: Kysely<Tables>, hours: number): Promise<void> {
  await db
    .updateTable('uptime')
    .set({ hours: hours + 1 })
    .where('hours', '=', hours)
    .execute()
}
