import { once } from 'node:events'
import { createServer } from 'node:http'
import { Server } from 'socket.io'
import { io } from 'socket.io-client'
import { expect, onTestFinished, test } from 'vitest'
import { readMoves } from './read-moves.ts'
import { tickSender } from './tick-sender.ts'

async function connect(transports) {
  const http = createServer()
  const server = new Server(http)
  await once(http.listen(0, '127.0.0.1'), 'listening')
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports, forceNew: true })
  onTestFinished(async () => {
    client.disconnect()
    await server.close()
  })
  const heard = []
  client.onAny((...message) => heard.push(message))
  const [socket] = await once(server, 'connection')
  await expect.poll(() => socket.conn.transport.name === transports.at(-1) && socket.conn.transport.writable).toBe(true)
  const sendTick = tickSender(socket)
  return { client, socket, heard, send: (...tick) => sendTick(tick) }
}

const ROUTES = [['websocket'], ['polling'], ['polling', 'websocket']].map((transports) => ({ transports }))

test.each(ROUTES)(
  'ticks of every length arrive whole and in order among other messages, over $transports',
  async ({ transports }) => {
    const { socket, heard, send } = await connect(transports)
    // With the 10 bytes round them, these lie on both sides of each limit of a frame's header.
    const ticks = [0, 115, 116, 65_525, 65_526].map((length) => ['#'.repeat(length)])
    ticks.push(['é'.repeat(60), [[1, { at: null }]]])
    const sent = []
    for (const tick of ticks) {
      send(...tick)
      socket.emit('first')
      socket.emit('second')
      send(...tick)
      sent.push(['t', ...tick], ['first'], ['second'], ['t', ...tick])
      await expect.poll(() => heard.length).toBe(sent.length)
    }
    expect(heard).toEqual(sent)
  },
)

test("ticks skip Socket.IO's queue until the reader falls behind, and then wait where the cut-off counts them", async () => {
  const { socket, send } = await connect(['websocket'])
  let queued = 0
  socket.conn.on('packetCreate', () => queued++)
  send('##')
  expect(queued).toBe(0)
  // Nothing is read while this loop holds the thread.
  for (let sent = 0; sent < 1000 && queued < 3; sent++) send('#'.repeat(60_000))
  expect(socket.conn.writeBuffer).toHaveLength(2)
})

/** What the server receives, each with the way that it came. */
function listen(socket) {
  const received = []
  readMoves(socket, (payload) => received.push(['straight', 'move', payload]))
  socket.onAny((name, ...args) => received.push(['usual', name, ...args]))
  return received
}

test.each(ROUTES)('moves never overtake what was sent before them, over $transports', async ({ transports }) => {
  const { client, socket } = await connect(transports)
  const received = listen(socket)
  const sent = Array.from({ length: 60 }, (_, n) => [n % 4 === 1 ? 'edit' : 'move', { n }])
  for (const message of sent) client.emit(...message)
  await expect.poll(() => received.map(([, ...message]) => message)).toEqual(sent)
})

test('a plain move comes straight from the WebSocket, and any other form of it the usual way', async () => {
  const { client, socket } = await connect(['websocket'])
  const received = listen(socket)
  const forms = [[{ move: 'EAST' }], [null], [], [1, 2], ['x'.repeat(300)], [Buffer.from('a')], [{}, () => {}], [{}]]
  for (const [sent, args] of forms.entries()) {
    client.emit('move', ...args)
    await expect.poll(() => received.length).toBe(sent + 1)
  }
  expect(received).toEqual([
    ['straight', 'move', { move: 'EAST' }],
    ['straight', 'move', null],
    ['usual', 'move'],
    ['usual', 'move', 1, 2],
    ['usual', 'move', 'x'.repeat(300)],
    ['usual', 'move', Buffer.from('a')],
    ['usual', 'move', {}, expect.any(Function)],
    ['straight', 'move', {}],
  ])
})
