import { LIMITS } from '@mazemates/protocol/limits'
import { expect, test } from 'vitest'
import { rawClient, testServer } from '../testing/test-server.ts'

const PACKET = 'x'.repeat(500_000)
/** More than the system's own buffers hold. */
const SOCKET_BYTES = 32_000_000

test('a client that never reads is cut off, and one that reads as much plays on', async () => {
  const server = await testServer()
  const { links } = await server.createRoom()
  const [reader, idler] = [await rawClient(links.host), await rawClient(links.play)]
  const [room] = server.rooms.all
  const { ws } = idler.socket.io.engine.transport as unknown as { ws: { pause(): void } }
  ws.pause()

  let sent = 0
  while (room.audience.size === 2 && sent < LIMITS.unsentBytes + SOCKET_BYTES) {
    // Straight to the sockets: with real mazes, a busy machine would see the pings time out first.
    room.audience.sendTick([PACKET])
    await new Promise((resolve) => reader.socket.once('t', resolve))
    sent += PACKET.length
  }
  expect(room.state.seats.map(({ presence }) => presence)).toEqual(['here', 'away'])
  expect(sent).toBeGreaterThanOrEqual(LIMITS.unsentBytes)
  expect(server.logLines.filter((line) => line.includes('slow reader'))).toHaveLength(1)
  expect(await reader.ask('randomize', {})).toMatchObject({ ok: true })
})
