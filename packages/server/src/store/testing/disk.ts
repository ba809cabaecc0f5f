import { sql } from 'kysely'
import type { Store } from '../store.ts'

/** Makes SQLite refuse every change to a room's log, as on a full disk. Resolves with a function that frees it. */
export async function fillDisk({ database: { db } }: Store) {
  // A cap on pages would still let small rows into pages that are part empty, so each row also asks for a megabyte.
  await sql`create table ballast (bytes blob)`.execute(db)
  await sql`create trigger weigh before insert on changes begin insert into ballast values (zeroblob(1000000)); end`.execute(
    db,
  )
  await sql`pragma max_page_count = 1`.execute(db)
  return async () => {
    await sql`pragma max_page_count = 1000000000`.execute(db)
    await sql`drop trigger weigh`.execute(db)
    await sql`drop table ballast`.execute(db)
  }
}
