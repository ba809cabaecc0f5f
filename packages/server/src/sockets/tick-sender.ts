import type { Tick } from '@mazemates/protocol/messages'
import type { Socket } from 'socket.io'

const WHOLE_TEXT_FRAME = 0x81
const TWO_LENGTH_BYTES = 126
const LONGEST_TEXT = 0xffff

/** A WebSocket frame (RFC 6455) round Socket.IO's text for an event, or null for one that is too long to bother. */
function frameOf(tick: Tick): Buffer | null {
  const text = `42${JSON.stringify(['t', ...tick])}`
  const length = Buffer.byteLength(text)
  if (length > LONGEST_TEXT) return null
  const headerBytes = length < TWO_LENGTH_BYTES ? 2 : 4
  const frame = Buffer.allocUnsafe(headerBytes + length)
  frame[0] = WHOLE_TEXT_FRAME
  frame[1] = Math.min(length, TWO_LENGTH_BYTES)
  if (length >= TWO_LENGTH_BYTES) frame.writeUInt16BE(length, 2)
  frame.write(text, headerBytes)
  return frame
}

// A room sends a tick to all its links in a row.
let latest: { tick: Tick; frame: Buffer | null } | undefined

/**
 * Sends the same bytes as `emit` would, but straight to the connection whenever it is clear.
 * Socket.IO's queue, events and callbacks for each receiver cost a busy server more than the rules of the game do.
 */
export function tickSender(socket: Socket): (tick: Tick) => void {
  const emit = (tick: Tick): void => void socket.emit('t', ...tick)
  if (socket.handshake.query.transport !== 'websocket') return emit
  const { conn } = socket
  const wire = socket.request.socket
  return (tick) => {
    if (latest?.tick !== tick) latest = { tick, frame: frameOf(tick) }
    // Nothing waits to be sent that a frame could overtake or pile up behind.
    const isClear = conn.readyState === 'open' && conn.transport.writable && wire.writable && wire.writableLength === 0
    if (latest.frame && isClear) wire.write(latest.frame)
    else emit(tick)
  }
}
