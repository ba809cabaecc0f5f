import { toText } from '@mazemates/model/formats/text'
import { LIMITS } from '@mazemates/protocol/limits'
import { expect, test } from 'vitest'
import { ManualClock } from '../testing/manual-clock.ts'
import { rawClient, testServer } from '../testing/test-server.ts'

test.each([
  ['edit', 'a string', 'malformed'],
  ['edit', { mazeId: 2, tool: 'clear', cells: [{ x: 0.5, y: 0 }] }, 'malformed'],
  ['edit', { mazeId: 2, tool: 'fill', cells: Array(LIMITS.strokeCells + 1).fill({ x: 1, y: 0 }) }, 'too-big'],
  ['edit-area', { mazeId: 2, tool: 'fill', area: { x: 0, y: 0, width: 2000, height: 2000 } }, 'too-big'],
  ['randomize', { width: 99_999 }, 'too-big'],
  ['randomize', { generator: 'constructor' }, 'malformed'],
  ['import', { maze: { width: 9, height: 9, grid: Buffer.alloc(1), start: null, goal: null } }, 'malformed'],
  ['move', { move: 'UP', mazeId: 2 }, 'malformed'],
  ['solve', [], 'malformed'],
  ['toString', {}, 'malformed'],
])('a bad %s is refused with a code and a sentence, and changes nothing (%#)', async (name, payload, code) => {
  const server = await testServer()
  const { links } = await server.hostRoom('S.G')
  const client = await rawClient(links.play)
  expect(await client.ask(name, payload)).toEqual({ ok: false, code, message: expect.stringMatching(/^[A-Z].*\.$/) })
  expect(toText((await server.join(links.watch)).puzzle)).toBe('S.G')
})

test('a message may leave out its payload or its acknowledgement, and gets one if it asks', async () => {
  const { host, links } = await (await testServer()).hostRoom('S.G')
  const client = await rawClient(links.play)
  expect(await client.ask('solve')).toMatchObject({ ok: true, steps: 2 })
  expect(await client.ask('point', {})).toEqual({ ok: true })
  client.socket.emit('edit', null)
  client.socket.emit('reset', { width: 2 })
  await host.until(() => toText(host.puzzle) === '##')
})

test('a message past the size limit ends that connection alone', async () => {
  const { host, links } = await (await testServer()).hostRoom('S.G')
  const { socket } = await rawClient(links.play)
  socket.emit('set-title', { title: 'x'.repeat(LIMITS.messageBytes) })
  await new Promise((resolve) => socket.once('disconnect', resolve))
  expect(await host.solve()).toMatchObject({ ok: true })
  expect(host.state.title).toBe('')
})

test('a client past the rate is refused, and one that floods is cut off while its room plays on', async () => {
  const server = await testServer({ clock: new ManualClock() })
  const { host, links } = await server.hostRoom('S.G')
  const client = await rawClient(links.play)
  for (let count = 0; count < 2 * LIMITS.commandsPerSecond; count++)
    expect((await client.ask('undo')).code).toBe('nothing-to-do')
  expect(await client.ask('undo')).toMatchObject({ code: 'too-fast' })

  const dismissed = new Promise((resolve) => client.socket.once('dismissed', resolve))
  for (let count = 0; count < LIMITS.refusalsBeforeCutOff; count++) client.socket.emit('reset')
  expect(await dismissed).toMatchObject({ code: 'too-fast' })
  expect(await host.solve()).toMatchObject({ ok: true, steps: 2 })
})

test('a connection that has left its room is closed, and so cannot join again and again', async () => {
  const server = await testServer()
  const { socket } = await rawClient((await server.createRoom()).links.play)
  const { engine } = socket.io
  const closed = new Promise((resolve) => engine.once('close', resolve))
  // Socket.IO's packet for leaving, without the hanging up that its own client adds.
  engine.write('1')
  expect(await closed).toBe('transport close')
})
