import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { toText } from '@mazemates/model/formats/text'
import { Migrator } from 'kysely'
import { expect, test } from 'vitest'
import { DAMAGED } from '../../errors.ts'
import { tempFolder, testServer } from '../../testing/test-server.ts'
import { createRooms } from '../migrations/001-rooms.ts'
import { openBeside, type Place, using } from '../place.ts'
import { DAMAGED_VERSION } from '../version-store.ts'
import { flipByte, passDays } from './harm.ts'

const FIXTURES = new URL('../../release/fixtures/1.0.0/', import.meta.url)
const { id, keys, code } = JSON.parse(readFileSync(new URL('room.json', FIXTURES), 'utf8'))
const MAZE = 'S...\n##.#\nG..#'

/** Fills an empty place as release 1.0.0 left it. The fixture is SQLite, so PostgreSQL gets its rows. */
export async function fillAsFirstRelease(place: Place) {
  const data = place.databaseUrl ? tempFolder() : place.data
  copyFileSync(new URL('mazemates.sqlite', FIXTURES), join(data, 'mazemates.sqlite'))
  if (!place.databaseUrl) return
  await using(openBeside({ data }), (fixture) =>
    using(openBeside(place), async ({ db, bytesType }) => {
      const migrations = { '001-rooms': { up: (db) => createRooms({ db, bytesType }) } }
      await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest()
      for (const table of ['rooms', 'changes', 'versions'] as const) {
        const rows = await fixture.db.selectFrom(table).selectAll().execute()
        await db.insertInto(table).values(rows).execute()
      }
    }),
  )
}

/** What the upgrade of release 1.0.0's database must do on every store. `newPlace` gives an empty one. */
export function upgradeSuite(newPlace: () => Promise<Place>) {
  async function upgraded(before: (database: ReturnType<typeof openBeside>) => Promise<unknown> = async () => {}) {
    const place = await newPlace()
    await fillAsFirstRelease(place)
    await using(openBeside(place), before)
    const server = await testServer(place)
    return { server, store: server.rooms.services.store, link: `${server.url}/r/${id}#${keys.host}` }
  }

  test('its room opens and counts towards the budget, and every version can be restored', async () => {
    const { server, store, link } = await upgraded()
    expect(store.bytes).toBeGreaterThan(1000)
    const host = await server.join(link)
    expect(toText(host.puzzle)).toBe(MAZE)
    const { versions } = await host.send('list-versions', {})
    expect(versions.map(({ label }) => label)).toContain('Ours')
    expect(versions.map(({ label }) => label)).not.toContain('A damaged version')
    for (const { id } of versions) expect(await host.send('restore-version', { version: id })).toEqual({ ok: true })
    const counted = store.bytes
    await store.recount()
    expect(store.bytes).toBe(counted)
  })

  test('its rows are protected from the upgrade on', async () => {
    const { server, store, link } = await upgraded()
    const { lease, log } = await store.claim(id)
    const [version] = await lease.versions.list()
    await flipByte(store, { table: 'versions', column: 'maze', where: { id: version.id } }, 22)
    await expect(lease.versions.load(version.id)).rejects.toMatchObject({ refusal: DAMAGED_VERSION })
    await flipByte(store, { table: 'changes', column: 'data', where: { room_id: id, seq: log[0].seq } }, 200)
    await expect(server.join(link)).rejects.toThrow(DAMAGED.message)
  })

  test("its room's age counts from the upgrade, whatever date it has", async () => {
    const { store } = await upgraded(({ db }) => db.updateTable('rooms').set({ used_at: 0 }).execute())
    await passDays(store, 30)
    expect(await store.findByCode(code)).toMatchObject({ id, hasLapsed: false })
    await passDays(store, 1)
    expect(await store.findByCode(code)).toMatchObject({ id, hasLapsed: true })
  })

  test('release 1.0.0 can no longer open it, nor write to it if it is still running', async () => {
    let held = 0
    const { store } = await upgraded(async ({ db }) => {
      held = (await db.selectFrom('rooms').select('epoch').where('id', '=', id).executeTakeFirstOrThrow()).epoch
    })
    const { db } = store.database
    // It refuses a database that has had a migration which it does not know.
    expect(
      await db.selectFrom('kysely_migration').select('name').where('name', '!=', '001-rooms').execute(),
    ).not.toEqual([])
    expect(await db.selectFrom('rooms').select('id').where('id', '=', id).where('epoch', '=', held).execute()).toEqual(
      [],
    )
    await expect(db.updateTable('rooms').set({ used_at: 0 }).execute()).rejects.toThrow('used_at')
  })
}
