import { PARTS_FEATURE } from '@mazemates/protocol/features'
import { LIMITS } from '@mazemates/protocol/limits'
import { PART_BYTES } from '@mazemates/protocol/parts/part'
import { PartReceiver } from '@mazemates/protocol/parts/receiver'
import { expect, test } from 'vitest'
import { rawClient, testServer } from '../testing/test-server.ts'

const IN_PARTS = { features: [PARTS_FEATURE] }
const BIG = { width: 1024, height: 1024 }

const namesIn = (traffic: unknown[][]) => traffic.map(([name]) => name)
const textPart = (text: string) => ({ total: text.length, bytes: Buffer.from(text) })
const fullPart = (total: number) => ({ total, bytes: Buffer.alloc(PART_BYTES) })

test('a client that does not name the feature gets a big maze whole, and is not counted as missing it', async () => {
  const { host, links } = await (await testServer()).hostRoom()
  await host.reset(BIG)
  const { snapshot, traffic, ask } = await rawClient(links.play)
  expect(await ask('part', textPart('[]\0'))).toMatchObject({ message: 'There is no such command.' })
  expect(namesIn(traffic).filter((name) => name !== 'events')).toEqual(['snapshot'])
  expect(snapshot.state.built.maze).toMatchObject(BIG)
  expect(snapshot.state.seats[1].missing).not.toContain('transport:parts')
})

test('ticks and answers wait behind a big message, and the time does not', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom()
  const { socket, traffic, ask } = await rawClient(links.play, IN_PARTS)
  await ask('get-undo', {})
  traffic.length = 0
  await host.randomize(BIG)
  server.rooms.all[0].audience.sendTick(['##'])
  const answered = new Promise((resolve) => socket.emit('get-undo', {}, resolve))
  expect(await ask('time', {})).toMatchObject({ ok: true })
  expect(namesIn(traffic)).toEqual(['part', 'part'])

  for (const [, , acknowledge] of traffic) (acknowledge as () => void)()
  socket.on('part', (_part, acknowledge) => acknowledge())
  await answered
  const receiver = new PartReceiver()
  const messages = traffic.flatMap(([name, ...args]) =>
    name === 'part' && receiver.add(args[0] as never) ? [] : [[name, ...receiver.argsOf(args)]],
  )
  expect(messages).toMatchObject([
    ['events', expect.any(Number), [{ type: 'maze-replaced', maze: BIG }]],
    ['t', '##'],
  ])
  expect(receiver.argsOf([])).toEqual([{ ok: true, undo: expect.any(Boolean), redo: false }])
})

test('a big answer comes in parts', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom()
  for (let count = 0; count < LIMITS.namedVersions; count++) {
    await host.randomize({ width: 99, height: 99 })
    await host.send('save-version', { name: `Maze ${count}` })
  }
  const whole = await (await rawClient(links.play)).ask('list-versions', {})
  let reports = 0
  const pupil = await server.join(links.play, { onProgress: () => reports++ })
  expect(reports).toBe(0)
  expect(await pupil.send('list-versions', {})).toEqual(whole)
  expect(reports).toBeGreaterThan(1)
})

test('a client that acknowledges nothing is cut off for what waits behind a message, whatever its size', async () => {
  const server = await testServer()
  const { links } = await server.createRoom()
  const { socket, ask } = await rawClient(links.play, IN_PARTS)
  const [{ audience }] = server.rooms.all
  const cutOffs = () => server.logLines.filter((line) => line.includes('slow reader')).length
  audience.sendTick(['x'.repeat(2 * LIMITS.unsentBytes)])
  audience.sendTick(['x'.repeat(0.9 * LIMITS.unsentBytes)])
  await ask('time', {})
  expect(cutOffs()).toBe(0)

  for (let count = 0; count < 3; count++) audience.sendTick(['x'.repeat(0.1 * LIMITS.unsentBytes)])
  await new Promise((resolve) => socket.once('disconnect', resolve))
  expect([cutOffs(), audience.size]).toEqual([1, 0])
})

test.each([
  ['no part at all', [null], 'malformed'],
  ['a message past the limit', [fullPart(LIMITS.messageBytes + 1)], 'too-big'],
  ['a crumb', [{ total: 100_000, bytes: Buffer.alloc(1) }], 'malformed'],
  ['more bytes than it said', [fullPart(10)], 'malformed'],
  ['a total that changes', [fullPart(100_000), fullPart(200_000)], 'malformed'],
  ['no JSON', [textPart('[{\0')], 'malformed'],
  ['no list', [textPart('{}\0')], 'malformed'],
  ['bytes left over', [textPart('[{"$bytes":1}]\0ab')], 'malformed'],
  ['no message after the last part', [textPart('[]\0'), textPart('[]\0')], 'malformed'],
])('a client that sends %s is dismissed, and the room goes on', async (_fault, parts, code) => {
  const { host, links } = await (await testServer()).hostRoom()
  const { socket } = await rawClient(links.play, IN_PARTS)
  for (const part of parts) socket.emit('part', part)
  expect(await new Promise((resolve) => socket.once('dismissed', resolve))).toMatchObject({ code })
  expect(await host.randomize()).toMatchObject({ ok: true })
})
