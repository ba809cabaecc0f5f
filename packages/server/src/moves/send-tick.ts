import type { ServerMessages } from '@mazemates/protocol/messages'
import type { Namespace, Socket } from 'socket.io'

type Tick = Parameters<ServerMessages['tick']>

const WHOLE_TEXT_FRAME = 0x81
const TWO_LENGTH_BYTES = 126
const LONGEST_TEXT = 0xffff

/** A WebSocket frame (RFC 6455) round Socket.IO's text for an event, or null for one that is too long to bother. */
function frameOf(tick: Tick): Buffer | null {
  const text = Buffer.from(`42${JSON.stringify(['tick', ...tick])}`)
  const { length } = text
  if (length > LONGEST_TEXT) return null
  const lengthBytes = length < TWO_LENGTH_BYTES ? [length] : [TWO_LENGTH_BYTES, length >> 8, length & 0xff]
  return Buffer.concat([Buffer.from([WHOLE_TEXT_FRAME, ...lengthBytes]), text])
}

/** Whether the socket began as a WebSocket, and nothing waits to be sent that a frame could overtake or pile up behind. */
function isClear({ conn, handshake, request }: Socket): boolean {
  if (handshake.query.transport !== 'websocket' || conn.readyState !== 'open' || !conn.transport.writable) return false
  return request.socket.writable && request.socket.writableLength === 0
}

/**
 * Sends a tick to a group: the same bytes as `emit` would, but written straight to each connection that is clear.
 * Socket.IO's queue, events and callbacks for each receiver cost a busy server more than the rules of the game do.
 */
export function sendTick({ adapter, sockets }: Namespace, group: string, tick: Tick): void {
  const frame = frameOf(tick)
  for (const id of adapter.rooms.get(group) ?? []) {
    const socket = sockets.get(id)
    if (frame && socket && isClear(socket)) socket.request.socket.write(frame)
    else socket?.emit('tick', ...tick)
  }
}
