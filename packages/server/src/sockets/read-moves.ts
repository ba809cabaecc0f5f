import type { EventEmitter } from 'node:events'
import type { Socket } from 'socket.io'

/** How Socket.IO spells the event when it wants no answer. */
const OPENING = '42["move",'
const LONGEST_MOVE = 200

/** The payload, or undefined for any other message. */
function moveIn(data: Buffer): unknown {
  if (data.length > LONGEST_MOVE) return undefined
  const text = data.toString()
  if (!text.startsWith(OPENING) || !text.endsWith(']')) return undefined
  try {
    return JSON.parse(text.slice(OPENING.length, -1))
  } catch {
    return undefined
  }
}

/**
 * Takes moves straight from a WebSocket, unchecked, and leaves every other message to Socket.IO.
 * Its layers of events and queues cost a busy server more than the rules of the game do.
 * Unlike other messages, these moves win no more time for a late answer to a ping.
 */
export function readMoves(socket: Socket, receive: (payload: unknown) => void): void {
  const webSocket = (socket.conn.transport as { socket?: EventEmitter }).socket
  // Another version of the library may be laid out otherwise, and then gets every message.
  if (webSocket?.listenerCount('message') !== 1) return
  const [usualWay] = webSocket.listeners('message')

  // Socket.IO hands a message on at the next tick, and a move must not overtake it.
  let underWay = 0
  const handedOn = (): void => void underWay--
  webSocket.removeAllListeners('message').on('message', (data: Buffer, isBinary: boolean) => {
    const move = isBinary || underWay > 0 ? undefined : moveIn(data)
    if (move !== undefined) return receive(move)
    underWay++
    usualWay.call(webSocket, data, isBinary)
    process.nextTick(handedOn)
  })
}
