import { mazeInPlay } from '@mazemates/protocol/state'
import { expect, test } from 'vitest'
import { rawClient, testServer } from '../testing/test-server.ts'

const ROUTES = [['websocket'], ['polling'], ['polling', 'websocket']].map((transports) => ({ transports }))

async function connect(transports) {
  const server = await testServer()
  const { links } = await server.hostRoom(`S${'#'.repeat(20)}`)
  const client = await rawClient(links.play, {}, transports)
  await expect.poll(() => client.socket.io.engine.transport.name).toBe(transports.at(-1))
  return { ...client, room: server.rooms.all[0] }
}

test.each(ROUTES)(
  'ticks of every length arrive whole and in order among other messages, over $transports',
  async ({ transports }) => {
    const { room, traffic } = await connect(transports)
    const ticks = [0, 115, 116, 65_525, 65_526].map((length) => ['#'.repeat(length)])
    ticks.push(['é'.repeat(60), [[1, { at: null }]]])
    traffic.length = 0
    const sent = ticks.flatMap((tick) => {
      room.audience.sendTick(tick)
      room.audience.tell([])
      room.audience.sendTick(tick)
      return [
        ['t', ...tick],
        ['events', expect.any(Number), []],
        ['t', ...tick],
      ]
    })
    await expect.poll(() => traffic).toEqual(sent)
  },
)

test.each(ROUTES)('moves never overtake what was sent before them, over $transports', async ({ transports }) => {
  const { room, socket, snapshot } = await connect(transports)
  const mazeId = mazeInPlay(room.state).id
  for (let x = 1; x <= 10; x++) {
    socket.emit('edit', { mazeId, tool: 'clear', cells: [{ x, y: 0 }] })
    socket.emit('move', { mazeId, move: 'EAST' })
  }
  await expect.poll(() => room.state.explorers.get(snapshot.seat)?.position).toEqual({ x: 10, y: 0 })
})

test('a tick that nobody in its room may see goes to no other room', async () => {
  const server = await testServer()
  const [empty, other] = [await server.createRoom(), await server.createRoom()]
  const stranger = await rawClient(other.links.play)
  ;(await server.rooms.open(empty.id)).audience.sendTick(['##'])
  await stranger.ask('time', {})
  expect(stranger.traffic.map(([name]) => name)).toEqual(['snapshot'])
})
