import { systemClock } from '@mazemates/protocol/clock'
import { expect, test } from 'vitest'
import { Rooms } from '../room/rooms.ts'
import { expireRooms } from '../room/upkeep.ts'
import { passDays } from '../store/testing/harm.ts'
import { simulation } from '../testing/simulation.ts'
import { testServer } from '../testing/test-server.ts'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS

async function serverWithCalendar(keepDays: number) {
  let day = 0
  const clock = { ...systemClock, now: () => systemClock.now() + day * DAY_MS }
  const server = await testServer({ clock, keepDays })
  function restartOnDay(newDay: number) {
    day = newDay
    return server.restart()
  }
  return { server, restartOnDay }
}

test('on a server that is mostly off, a code lapses a month after its room was last opened', async () => {
  const { server, restartOnDay } = await serverWithCalendar(365)
  const { id, access } = await server.rooms.maker.create('')
  const statuses = []
  for (const day of [20, -800, 45, 80]) {
    await restartOnDay(day)
    statuses.push((await server.post('/api/codes', { code: access.code })).status)
    await server.rooms.open(id)
  }
  expect(statuses).toEqual([200, 200, 200, 404])
})

test.each([[[400, 0]], [[-800, 0]], [[400, 400, 800, 1200, 0]]])(
  'starts with the date wrong by %j days delete no room, and an old code works once the date is right',
  async (errors) => {
    const { server, restartOnDay } = await serverWithCalendar(1)
    const rooms = [await server.rooms.maker.create('')]
    for (const daysWrong of errors) {
      await restartOnDay(daysWrong)
      if (daysWrong !== 0) await server.rooms.open(rooms[0].id)
      rooms.push(await server.rooms.maker.create(''))
    }
    expect((await server.post('/api/codes', { code: rooms[0].access.code })).status).toBe(200)
    for (const { id } of rooms) expect(await server.rooms.open(id)).not.toBeNull()
  },
)

test('a room expires after the stated time of running, however fast the date moves and however many servers run', async () => {
  const { clock, store, rooms } = await simulation()
  const leaping = { now: () => 1000 * clock.now(), after: clock.after.bind(clock) }
  for (let servers = 0; servers < 3; servers++) {
    await expireRooms(new Rooms({ ...rooms.services, clock: leaping }), 2)
    await clock.advance(HOUR_MS / 4)
  }
  await clock.advance(47.25 * HOUR_MS)
  await store.recount()
  expect(store.roomCount).toBe(1)
  await clock.advance(HOUR_MS)
  expect(store.roomCount).toBe(0)
})

test('time adds up over restarts, and a room that someone is in does not age', async () => {
  const sim = await simulation()
  const unused = await sim.rooms.maker.create('')
  await sim.host()
  const exists = async () => (await sim.store.findByCode(unused.access.code)) !== null
  for (const isThereAfter of [true, true, false]) {
    const stop = await expireRooms(sim.rooms, 1)
    await sim.clock.advance(9 * HOUR_MS)
    stop()
    expect(await exists()).toBe(isThereAfter)
  }
  expect(sim.store.roomCount).toBe(1)
})

test('a lapsed code says so; the link still works, and then Invite has a new code that does', async () => {
  const server = await testServer()
  const { id, access } = await server.rooms.maker.create('')
  const link = `${server.url}/r/${id}#${access.keys.play}`
  const type = async (code: string | null) => (await server.post('/api/codes', { code })).json()
  await passDays(server.rooms.services.store, 31)
  expect(await type(access.code)).toMatchObject({ code: 'no-room', message: expect.stringContaining('lapsed') })

  const { invitation } = await server.join(link)
  expect(await type(invitation.code)).toEqual({ link })
  expect(await type(access.code)).toMatchObject({ code: 'no-room' })
})
