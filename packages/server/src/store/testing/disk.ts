import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sql } from 'kysely'
import { expect, onTestFinished } from 'vitest'
import which from 'which'
import { tempFolder } from '../../testing/test-server.ts'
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

const UNSHARE = which.sync('unshare', { nothrow: true }) ?? ''
const MOUNT = 'mount -t tmpfs -o size="$1" none "$0"'

/** Linux may let any user mount a file system that only their own processes see. */
export const canMakeDisk = UNSHARE !== '' && spawnSync(UNSHARE, ['-rm', 'sh', '-c', MOUNT, tmpdir(), '1m']).status === 0

/** A real file system of this size. A program that is run with `wrapper` sees it at `folder`. */
export async function smallDisk(megabytes: number) {
  const folder = tempFolder()
  const holder = spawn(UNSHARE, ['-rm', 'sh', '-c', `${MOUNT} && echo mounted && exec cat`, folder, `${megabytes}m`])
  onTestFinished(() => void holder.kill())
  await once(holder.stdout, 'data')
  const fromOutside = `/proc/${holder.pid}/root${folder}`
  const filler = join(fromOutside, 'filler')
  return {
    folder,
    wrapper: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'],
    sizeOf: (name: string) => statSync(join(fromOutside, name)).size,
    /** Takes every free byte, as another program might. */
    fill: () => expect(() => appendFileSync(filler, Buffer.alloc(megabytes * 2 ** 20))).toThrow('ENOSPC'),
    free: () => rmSync(filler),
  }
}
