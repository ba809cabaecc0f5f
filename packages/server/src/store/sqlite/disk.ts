import { randomBytes } from 'node:crypto'
import { appendFileSync, rmSync, statfsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { type Kysely, sql } from 'kysely'
import { isDiskFull } from '../../errors.ts'
import type { Disk } from '../database.ts'
import type { Tables } from '../tables.ts'

/** Even a deletion is first written to SQLite's log. This is enough to empty a full log into the file, and go on. */
const RESERVE_BYTES = 10_000_000
/** With less free than this, the disk counts as full. */
const MARGIN_BYTES = 1_000_000
/** The file shrinks a megabyte at a time, so that other writes hardly wait and the log stays small. */
const PAGES_PER_STEP = 256
const INCREMENTAL = 2

type Db = Kysely<Tables>

async function pragma(db: Db, name: 'auto_vacuum' | 'freelist_count'): Promise<number> {
  const { rows } = await sql<Record<string, number>>`pragma ${sql.raw(name)}`.execute(db)
  return rows[0][name]
}

function unlessFull(error: unknown): void {
  if (!isDiskFull(error)) throw error
}

const reserveOf = (file: string): string => `${file}-reserve`

export function deleteReserve(file: string): void {
  rmSync(reserveOf(file), { force: true })
}

/** A file of release 1.0.0 cannot shrink until it has been rewritten once. Without the space for that, it stays as it is. */
export async function makeShrinkable(db: Db): Promise<void> {
  if ((await pragma(db, 'auto_vacuum')) === INCREMENTAL) return
  await sql`pragma auto_vacuum = incremental`.execute(db)
  await sql`vacuum`.execute(db).catch(unlessFull)
  await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(unlessFull)
}

export function sqliteDisk(db: Db, file: string): Disk {
  const emptyLog = (): Promise<unknown> => sql`pragma wal_checkpoint(passive)`.execute(db).catch(unlessFull)
  return {
    async shrink(): Promise<void> {
      if ((await pragma(db, 'auto_vacuum')) !== INCREMENTAL) return
      for (let pages = await pragma(db, 'freelist_count'); pages > 0; pages -= PAGES_PER_STEP) {
        await sql`pragma incremental_vacuum(${sql.lit(PAGES_PER_STEP)})`.execute(db)
        await emptyLog()
      }
    },

    fillReserve(): boolean {
      const { blocks, bavail, bsize } = statfsSync(dirname(file))
      const held = statSync(reserveOf(file), { throwIfNoEntry: false })?.size ?? 0
      const missing = Math.floor(Math.min(RESERVE_BYTES, (blocks * bsize) / 4)) - held
      const available = Math.min(missing, bavail * bsize)
      try {
        // Random, since a file system that compresses would store zeros in no space.
        if (available > 0) appendFileSync(reserveOf(file), randomBytes(available))
      } catch (error) {
        unlessFull(error)
      }
      // Some file systems report no size at all.
      return blocks === 0 || bavail * bsize - missing >= MARGIN_BYTES
    },

    async releaseReserve(): Promise<void> {
      deleteReserve(file)
      await emptyLog()
    },
  }
}
