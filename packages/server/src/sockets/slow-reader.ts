import { LIMITS } from '@mazemates/protocol/limits'
import type { Socket } from 'socket.io'

/** About what a waiting packet costs besides its data. */
const PACKET_BYTES = 100

/** Closes the connection a moment later, since the room is in the middle of a message to everyone. */
export function cutOff(connection: Socket['conn']): void {
  setImmediate(() => connection.close(true))
}

/** Socket.IO queues without limit for a peer that does not read. If it comes back, a snapshot is all that it needs. */
export function cutOffIfSlow(connection: Socket['conn'], onCut: () => void): void {
  let unsent = 0
  // A flush means that the network has taken the batch before, so the peer is reading.
  connection.on('flush', () => {
    unsent = 0
  })
  connection.on('packetCreate', function count({ data }: { data?: string | ArrayBufferView | ArrayBuffer }) {
    unsent += PACKET_BYTES + Buffer.byteLength((data ?? '') as string)
    if (unsent <= LIMITS.unsentBytes) return
    connection.off('packetCreate', count)
    cutOff(connection)
    onCut()
  })
}
