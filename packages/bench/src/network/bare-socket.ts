import { WebSocket } from 'ws'

// The beginnings of Socket.IO's packets.
const OPENED = '0'
const PING = '2'
const PONG = '3'
const CONNECT = '40'
const EVENT = '42'
const ACKNOWLEDGE = '43'
const PART = /^451-(\d+)\["part"/
const REFUSAL = /^42\["(move-refused|dismissed)"/
/** Enough of a packet to tell which it is. */
const HEAD_BYTES = 20

export type Emit = (name: string, payload: unknown) => void

/** A Socket.IO client that only sends. It answers heartbeats and parts, and throws if it is refused or cut off. */
export function connectBare(url: string, auth: object): Promise<Emit> {
  const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, { skipUTF8Validation: true })
  socket.on('close', () => {
    throw new Error('The server closed a connection.')
  })
  return new Promise((resolve) => {
    socket.on('message', (data: Buffer, isBinary) => {
      if (isBinary) return
      const head = data.toString('latin1', 0, HEAD_BYTES)
      const part = PART.exec(head)
      if (part) socket.send(`${ACKNOWLEDGE}${part[1]}[]`)
      else if (head === PING) socket.send(PONG)
      else if (head.startsWith(OPENED)) socket.send(CONNECT + JSON.stringify(auth))
      else if (head.startsWith(CONNECT)) resolve((...event) => socket.send(EVENT + JSON.stringify(event)))
      else if (REFUSAL.test(head)) throw new Error(`Refused: ${data}`)
    })
  })
}
