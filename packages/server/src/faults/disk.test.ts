import { statSync } from 'node:fs'
import { join } from 'node:path'
import { toText } from '@mazemates/model/formats/text'
import { systemClock } from '@mazemates/protocol/clock'
import { LIMITS } from '@mazemates/protocol/limits'
import { formatLink } from '@mazemates/protocol/links'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { KEEP_EVERY_MS } from '../building/history.ts'
import { DISK_FULL } from '../errors.ts'
import type { ServerOptions } from '../server.ts'
import { canMakeDisk, fillDisk, smallDisk } from '../store/testing/disk.ts'
import { passDays } from '../store/testing/harm.ts'
import { fillAsFirstRelease } from '../store/testing/upgrade-suite.ts'
import { tempFolder, testServer } from '../testing/test-server.ts'
import { builtServer } from './testing/built-server.ts'
import { createRoomAt, joinForTest, serverProcess } from './testing/server-process.ts'

const built = builtServer()
/** Only its last cell is open, which is enough to make it take a bit for every cell. */
function square(side: number) {
  const grid = new Uint8Array((side * side) / 8).fill(128, -1)
  return { maze: { width: side, height: side, grid, start: null, goal: null } }
}

const BIGGEST = square(2048)
const FULL = { ok: true, store: 'down', reason: 'disk-full' }
const UP = { ok: true, store: 'up' }

const clear = (x: number) => ({ tool: 'clear' as const, cells: [{ x, y: 0 }] })
const healthOf = async ({ url }: { url: string }) =>
  (await fetch(`${url}/healthz`, { headers: { connection: 'close' } })).json()

async function copyUntilRefused(room: Room) {
  const copies = []
  for (;;) {
    const answer = await room.send('copy-room', {})
    if (!answer.ok) return { copies, refusal: answer }
    copies.push(answer)
  }
}

/** A server with a big room, and a date that the test can move. */
async function withBigRoom(options: Partial<ServerOptions>) {
  const date = { ahead: 0 }
  const server = await testServer({ ...options, clock: { ...systemClock, now: () => systemClock.now() + date.ahead } })
  const big = await server.hostRoom()
  await big.host.send('import', BIGGEST)
  return { server, big, date }
}

test("a spectator's copies of a big room stop at the address's share, and a class there still copies and draws", async () => {
  const { server, big, date } = await withBigRoom({ addressDiskMb: 10 })
  const spectator = await server.join(big.links.watch)
  const { copies, refusal } = await copyUntilRefused(spectator)
  expect([copies.length, refusal]).toMatchObject([7, { code: 'too-fast', message: expect.stringMatching(/big mazes/) }])
  expect(await server.rooms.maker.create('elsewhere')).toHaveProperty('id')

  const { host, links } = await server.hostRoom()
  const pupils = await Promise.all(Array.from({ length: 35 }, () => server.join(links.play)))
  for (const answer of await Promise.all(pupils.map((pupil) => pupil.send('copy-room', {}))))
    expect(answer.ok).toBe(true)
  expect(await host.send('import', BIGGEST)).toEqual(refusal)
  expect(await host.randomize()).toMatchObject({ ok: true })

  date.ahead += 86_400_000
  expect(await spectator.send('copy-room', {})).toMatchObject({ ok: true })
})

test('a big room that may not grow still takes strokes, and can be made small', async () => {
  const { big, date } = await withBigRoom({ addressDiskMb: 3 })
  await big.host.edit(clear(0))
  expect(await big.host.send('save-version', { name: 'Big' })).toMatchObject({ code: 'too-fast' })
  date.ahead += KEEP_EVERY_MS
  expect(await big.host.edit(clear(1))).toMatchObject({ ok: true })
  expect(await big.host.randomize({ width: 9, height: 9 })).toMatchObject({ ok: true })
})

test('as the budget fills, big mazes are refused, then new rooms, then growth; a deletion makes space', async () => {
  const { server, big } = await withBigRoom({ diskMb: 3 })
  const { copies, refusal } = await copyUntilRefused(big.host)
  expect([copies.length, refusal]).toMatchObject([2, { code: 'too-many', message: expect.stringMatching(/this big/) }])

  const { host, links } = await server.hostRoom()
  await host.send('import', square(400))
  expect((await copyUntilRefused(host)).refusal.message).toMatch(/new room/)
  let answer = await host.send('save-version', { name: 'Kept' })
  expect(answer).toEqual({ ok: true })
  for (let n = 0; answer.ok; n++) answer = await host.send('save-version', { name: `v${n}` })
  expect(answer.message).toMatch(/used up/)
  expect(server.logLines.join()).toContain('--disk-mb')

  await server.restart()
  expect(await server.createRoom()).toMatchObject({ code: 'too-many' })
  await server.join(links.play)
  expect(await host.send('set-settings', { locked: true })).toEqual({ ok: true })
  await big.host.send('delete-room', {})
  expect(await server.createRoom()).toHaveProperty('links')
})

test.each(['this release', 'release 1.0.0'])('a file of %s shrinks when rooms are deleted or expire', async (maker) => {
  const data = tempFolder()
  if (maker === 'release 1.0.0') await fillAsFirstRelease({ data })
  const { server, big } = await withBigRoom({ data, addressDiskMb: 20 })
  const { copies } = await copyUntilRefused(big.host)
  const megabytes = () => statSync(join(data, 'mazemates.sqlite')).size / 1e6
  await server.restart()
  const before = megabytes()
  expect(before).toBeGreaterThan(9)

  await (await server.join(formatLink({ base: `${server.url}/`, ...copies[0] }))).send('delete-room', {})
  await expect.poll(megabytes).toBeLessThan(before - 0.5)
  big.host.close()
  await passDays(server.rooms.services.store, 366)
  await server.restart()
  expect(megabytes()).toBeLessThan(0.1)
})

test('on a full disk edits are refused and shown to nobody, people join and walk, and it recovers by itself', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('S.###')
  const free = await fillDisk(server.rooms.services.store)

  const friend = await server.join(links.play, { name: 'Bo' })
  expect(await host.edit(clear(2))).toEqual(DISK_FULL)
  expect(await host.send('replace-link', { link: 'play' })).toEqual(DISK_FULL)
  const created = await server.post('/api/rooms')
  expect([created.status, await created.json()]).toEqual([503, DISK_FULL])
  await friend.move('EAST')
  await host.until(() => host.state.explorers.get(friend.me.id)?.position.x === 1)
  for (const room of [host, friend]) expect(toText(room.puzzle)).toBe('S.###')
  await expect.poll(() => server.logLines.join()).toContain('the disk is full')
  expect(await healthOf(server)).toEqual(FULL)

  await free()
  await expect.poll(() => healthOf(server)).toEqual(UP)
  expect(await friend.edit(clear(4))).toMatchObject({ ok: true })
  friend.close()
  await server.restart()
  const later = await server.join(links.watch)
  expect(toText(later.puzzle)).toBe('S.##.')
  expect(later.state.seats.map(({ name }) => name)).toContain('Bo')
  expect(server.rooms.services.store.roomCount).toBe(1)
})

test.runIf(canMakeDisk)(
  'on a real disk that another program fills, the server starts, opens rooms and deletes them',
  async () => {
    const disk = await smallDisk(48)
    const server = await serverProcess(built, ['--data', disk.folder], disk.wrapper)
    const [kept, doomed] = [await createRoomAt(server.url), await createRoomAt(server.url)]
    const owner = await joinForTest(doomed.links.host)
    await owner.send('import', BIGGEST)
    for (let n = 0; n < 12; n++) await owner.send('save-version', { name: `v${n}` })
    disk.fill()
    await expect.poll(() => healthOf(server)).toEqual(FULL)
    await server.end('SIGKILL')
    await server.start()
    disk.fill()

    const host = await joinForTest(kept.links.host)
    expect(await host.solve()).toMatchObject({ ok: true })
    expect(await host.randomize()).toEqual(DISK_FULL)
    expect(await owner.send('delete-room', {})).toEqual({ ok: true })
    await expect.poll(() => healthOf(server)).toEqual(UP)
    expect(disk.sizeOf('mazemates.sqlite')).toBeLessThan(1e6)
    expect(await host.randomize()).toMatchObject({ ok: true })

    disk.fill()
    await expect.poll(() => healthOf(server)).toEqual(FULL)
    disk.free()
    await expect.poll(() => healthOf(server)).toEqual(UP)
  },
)

const CRAMPED = {
  'a real disk': () => smallDisk(24),
  // The shell counts in blocks of 512 bytes.
  'a limit on file size': async () => ({
    folder: tempFolder(),
    wrapper: ['sh', '-c', 'ulimit -f 40000; exec "$@"', 'sh'],
  }),
}

test.runIf(canMakeDisk).each(Object.keys(CRAMPED))(
  'when its own rooms fill %s, deleting some brings the server back',
  async (kind) => {
    const { folder, wrapper } = await CRAMPED[kind]()
    const server = await serverProcess(built, ['--data', folder], wrapper)
    const host = await joinForTest((await createRoomAt(server.url)).links.host)
    await host.send('import', BIGGEST)
    const { copies, refusal } = await copyUntilRefused(host)
    expect([refusal, await healthOf(server)]).toEqual([DISK_FULL, FULL])

    for (const copy of copies.slice(0, 16)) {
      const owner = await joinForTest(formatLink({ base: `${server.url}/`, ...copy }))
      expect(await owner.send('delete-room', {})).toEqual({ ok: true })
    }
    await expect.poll(() => healthOf(server)).toEqual(UP)
    expect(await host.edit(clear(0))).toMatchObject({ ok: true })
  },
)

test('whatever one pupil has stored, the class at that address still makes a room and draws in it', async () => {
  const { server } = await withBigRoom({ addressDiskMb: 2 })
  const { host } = await server.hostRoom()
  await host.send('import', square(640))
  expect((await copyUntilRefused(host)).refusal.message).toMatch(/Too much was saved/)
  const spectator = await server.join((await server.createRoom()).links.watch)
  const { copies, refusal } = await copyUntilRefused(spectator)
  expect([copies.length, refusal.message]).toEqual([LIMITS.copiesPerSeatPerHour, expect.stringMatching(/many copies/)])

  const teacher = (await server.hostRoom('S.#G')).host
  expect([await teacher.edit(clear(2)), await teacher.randomize()]).toMatchObject([{ ok: true }, { ok: true }])
})
