import { once } from 'node:events'
import { createServer } from 'node:http'
import { Server } from 'socket.io'
import { io } from 'socket.io-client'
import { expect, onTestFinished, test } from 'vitest'
import { sendTick } from './send-tick.ts'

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
  socket.join('room')
  await expect.poll(() => socket.conn.transport.name === transports.at(-1) && socket.conn.transport.writable).toBe(true)
  return { socket, heard, send: (...tick) => sendTick(server.sockets, 'room', tick) }
}

const ROUTES = [['websocket'], ['polling'], ['polling', 'websocket']].map((transports) => ({ transports }))

test.each(ROUTES)(
  'ticks of every length arrive whole and in order among other messages, over $transports',
  async ({ transports }) => {
    const { socket, heard, send } = await connect(transports)
    // With the 13 bytes round them, these lie on both sides of each limit of a frame's header.
    const ticks = [0, 112, 113, 65_522, 65_523].map((length) => ['#'.repeat(length)])
    ticks.push(['é'.repeat(60), [[1, { at: null }]]])
    const sent = []
    for (const tick of ticks) {
      send(...tick)
      socket.emit('first')
      socket.emit('second')
      send(...tick)
      sent.push(['tick', ...tick], ['first'], ['second'], ['tick', ...tick])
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
