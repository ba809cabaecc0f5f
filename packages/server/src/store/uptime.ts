// A room ages by the hours that a server has run, and never by the date, so a wrong clock cannot get it deleted.

import { LIMITS } from '@mazemates/protocol/limits'
import { type Kysely, type RawBuilder, type SqlBool, sql } from 'kysely'
import type { Tables } from './tables.ts'

const DAY_MS = 86_400_000

export const THIS_HOUR = sql<number>`(select hours from uptime)`
export const TODAY = sql<number | null>`(select today from uptime)`

/** What opening a room sets. Its date never goes back, so a clock that is behind does not make it look old. */
export const JUST_USED = {
  used_hour: THIS_HOUR,
  used_day: sql<number | null>`case when used_day > ${TODAY} then used_day else ${TODAY} end`,
}

/** A condition on a row of `rooms`. */
export function unusedFor(days: number): RawBuilder<SqlBool> {
  return sql<SqlBool>`used_hour < ${THIS_HOUR} - ${days * 24}`
}

/** Such a room gets a new code when it is opened. */
export const CODE_IS_SPENT = unusedFor(LIMITS.codeDays)
/** The date counts too, for a server that is mostly off. Since it may be wrong, it only stops a code until the room is opened. */
export const CODE_HAS_LAPSED = sql<SqlBool>`(${CODE_IS_SPENT} or used_day < ${TODAY} - ${LIMITS.codeDays})`

/** Rooms that have no date yet, such as those of release 1.0.0, count from this one. */
export async function noteDate(db: Kysely<Tables>, now: number): Promise<void> {
  const today = Math.floor(now / DAY_MS)
  await db.updateTable('uptime').set({ today }).execute()
  await db.updateTable('rooms').set({ used_day: today }).where('used_day', 'is', null).execute()
}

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
