import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { openStore } from '../store/open-store.ts'
import type { StoredRoom } from '../store/store.ts'
import { testPostgres } from './testing/postgres.ts'

const ROOMS = 300
const WRITERS = 10
const WRITES_A_ROOM = 10
/** A short stroke with its receipt. */
const CHANGE = new Uint8Array(250)

const postgres = testPostgres()

test.runIf(process.platform === 'linux')(
  'many rooms write at once, and what it costs PostgreSQL is reported',
  async () => {
    const databaseUrl = await postgres.createDatabase()
    const store = await openStore('unused', { databaseUrl })
    onTestFinished(() => store.close())
    const ask = async (text: string) => (await postgres.query(databaseUrl, text)).rows
    const eachRoom = (work: (room: number) => Promise<void>) =>
      Promise.all(
        Array.from({ length: WRITERS }, async (_, writer) => {
          for (let room = writer; room < ROOMS; room += WRITERS) await work(room)
        }),
      )
    const leases: StoredRoom['lease'][] = []
    await eachRoom(async (n) => {
      await store.create({
        id: `room${n}`,
        access: { code: `${n}`, keys: { host: 'h', play: 'p', watch: 'w' } },
        checkpoint: CHANGE,
      })
      leases[n] = ((await store.claim(`room${n}`)) as StoredRoom).lease
    })

    // Processor time, which a busy machine distorts far less than the time on the clock.
    const backends = await ask("select pid from pg_stat_activity where application_name = 'mazemates'")
    const nanoseconds = (pid: number) => Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10)
    const cpuMs = () => backends.reduce((sum, { pid }) => sum + nanoseconds(pid), 0) / 1e6
    const logBytes = async () => Number((await ask("select pg_current_wal_lsn() - '0/0' as bytes"))[0].bytes)
    const before = { log: await logBytes(), cpu: cpuMs(), time: performance.now() }
    await eachRoom(async (n) => {
      for (let seq = 1; seq <= WRITES_A_ROOM; seq++) await leases[n].append({ seq, data: CHANGE })
    })
    const after = { time: performance.now(), cpu: cpuMs(), log: await logBytes() }
    for (let n = 0; n < 20; n++) await store.check(leases)
    const checkMs = (cpuMs() - after.cpu) / 20

    const writes = ROOMS * WRITES_A_ROOM
    expect(await ask('select count(*)::int from changes where seq > 0')).toEqual([{ count: writes }])
    console.log({
      'writes a second': Math.round((1000 * writes) / (after.time - before.time)),
      'processor ms a write': (after.cpu - before.cpu) / writes,
      'log bytes a write': Math.round((after.log - before.log) / writes),
      [`processor ms a check of ${ROOMS} rooms`]: checkMs,
    })
  },
)
