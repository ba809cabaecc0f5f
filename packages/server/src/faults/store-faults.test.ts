import { toText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { DAMAGED, NOT_SAVED } from '../errors.ts'
import { NoAnswer } from '../store/database.ts'
import { simulation } from '../testing/simulation.ts'
import { rawClient, testServer } from '../testing/test-server.ts'

const clear = (x: number) => ({ tool: 'clear' as const, cells: [{ x, y: 0 }] })

test.each([true, false])('a write that gets no answer, and was made: %s, ends up applied once', async (made) => {
  const sim = await simulation()
  const { clock, store } = sim
  const host = await sim.host('S.###')
  const friend = await sim.join('play')
  await clock.during(host.edit(clear(4)))
  const { write } = store.database
  store.database.write = async (...args) => {
    store.database.write = write
    if (made) await write(...args)
    throw new NoAnswer('The connection was lost.')
  }

  let answer: unknown = 'none'
  void host.edit(clear(2)).then((given) => (answer = given))
  await clock.advance(100)
  // The cell is closed in memory, but "nothing to fill" might be false.
  expect(await clock.during(host.edit({ ...clear(2), tool: 'fill' }))).toEqual(NOT_SAVED)
  // Nor may the command be judged again after a reconnection, while the store is still away.
  store.isUp = false
  host.line.cut()
  await clock.advance(3000)
  expect([answer, toText(friend.puzzle)]).toEqual(['none', 'S.##.'])

  await store.check([(await sim.room()).lease])
  await clock.advance(3000)
  expect(answer).toEqual({ ok: true, refused: [] })
  for (const room of [host, friend]) expect([toText(room.puzzle), room.state.built.version]).toEqual(['S..#.', 2])
})

test('a copy that is asked for again after a restart is the same copy', async () => {
  const server = await testServer()
  const { links } = await server.createRoom()
  const auth = { token: 'token-of-one-seat', client: 'one-run-of-a-page' }
  const askForCopy = async () => (await rawClient(links.watch, auth)).ask('copy-room', { n: 1 })
  const first = await askForCopy()
  await server.restart()
  expect(await askForCopy()).toEqual({ ...first, ok: true })
  expect(server.rooms.services.store.roomCount).toBe(2)
})

test('a server that lost its room answers nothing from memory, and the edit lands in the room as it now is', async () => {
  const sim = await simulation()
  const host = await sim.host('S.###')
  const before = await sim.room()
  await sim.store.claim(sim.id)
  expect(await sim.clock.during(host.edit(clear(2)))).toEqual({ ok: true, refused: [] })
  expect([before.isClosed, toText(before.state.built.puzzle)]).toEqual([true, 'S.###'])
  expect(toText((await sim.room()).state.built.puzzle)).toBe('S..##')
})

test.each(['garbled', 'missing', 'all missing'])(
  'a room whose log has a row %s says so, and the others open',
  async (harm) => {
    const server = await testServer()
    const [hurt, well] = [await server.hostRoom('S.#'), await server.hostRoom('S#G')]
    const { db } = server.rooms.services.store.database
    const garble = db
      .updateTable('changes')
      .set({ data: Uint8Array.of(0xc1, 2, 3) })
      .where('room_id', '=', hurt.id)
    const remove = db.deleteFrom('changes').where('room_id', '=', hurt.id)
    await (harm === 'garbled'
      ? garble.where('seq', '=', 1)
      : harm === 'missing'
        ? remove.where('seq', '=', 1)
        : remove
    ).execute()
    await server.restart()

    await expect(server.join(hurt.links.play)).rejects.toThrow(DAMAGED.message)
    expect(server.logLines.filter((line) => line.includes('damaged')).join()).toContain(hurt.id)
    expect(toText((await server.join(well.links.play)).puzzle)).toBe('S#G')
  },
)
