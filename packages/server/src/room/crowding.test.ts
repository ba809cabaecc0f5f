import { Puzzle } from '@mazemates/model/puzzle'
import { LIMITS } from '@mazemates/protocol/limits'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expect, onTestFinished, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'
import { rawClient, testServer } from '../testing/test-server.ts'
import type { Room } from './room.ts'

/** Keeps the room busy, as a big maze would, until the function that it gives is called. */
function occupy(room: Room) {
  let release = () => {}
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  void room.scheduler.inTurn(() => released)
  onTestFinished(release)
  return release
}

test("the host's command does not wait behind a player's whole backlog", async () => {
  const sim = await simulation()
  const [host, pupil] = [await sim.host(), await sim.join('play')]
  const release = occupy(await sim.room())
  const answers = Array.from({ length: LIMITS.commandsInFlight }, () => pupil.randomize())
  void host.send('set-settings', { onlyHostLeads: true })
  await sim.clock.advance(1)
  release()
  expect((await sim.clock.during(Promise.all(answers))).filter(({ ok }) => ok)).toHaveLength(1)
})

test('reconnecting does not let a seat pile up more commands', async () => {
  const server = await testServer()
  const { links, id } = await server.hostRoom()
  const token = 'a-token-for-one-seat'
  const tabs = [await rawClient(links.play, { token }), await rawClient(links.play, { token })]
  const release = occupy((await server.rooms.open(id)) as Room)
  for (let count = 0; count < 100; count++) tabs[0].socket.emit('undo', {})
  await tabs[0].ask('time', {})
  tabs[0].socket.disconnect()
  const answer = tabs[1].ask('undo', {})
  await tabs[1].ask('time', {})
  release()
  expect(await answer).toMatchObject({ code: 'busy' })
})

test('big commands past what a room will hold are refused, and small ones still get in', async () => {
  const server = await testServer()
  const { host, links, id } = await server.hostRoom()
  const pupil = await rawClient(links.play)
  const release = occupy((await server.rooms.open(id)) as Room)
  const maze = packPuzzle(new Puzzle(2048, 2048))
  const locked = host.send('set-settings', { onlyHostLeads: true })
  const answers = Array.from({ length: 40 }, () => pupil.ask('import', { maze }))
  const small = pupil.ask('set-ready', { ready: true })
  await pupil.ask('time', {})
  release()
  expect((await Promise.all(answers)).at(-1)).toMatchObject({ code: 'busy' })
  expect([await locked, await small]).toEqual([{ ok: true }, { ok: true }])
})

test("a seat that poses as ever new clients does not make the room forget another's answer", async () => {
  const server = await testServer()
  const { links, id } = await server.hostRoom()
  const auth = { token: 'a-token-for-one-seat', client: 'one-run-of-a-program' }
  const first = await (await rawClient(links.play, auth)).ask('randomize', { n: 1 })
  const { snapshot } = await rawClient(links.watch)
  const room = (await server.rooms.open(id)) as Room
  for (let count = 0; count < 1000; count++) {
    const client = `${snapshot.seat}:${count}`
    await room.scheduler.inTurn(() =>
      room.commit({}, { receipt: [{ type: 'answered', client, n: 1, answer: { ok: true } }] }),
    )
  }
  expect(room.records.receipts.size).toBeLessThanOrEqual(2 * LIMITS.seats)
  expect(await (await rawClient(links.play, auth)).ask('randomize', { n: 1 })).toEqual(first)
})
