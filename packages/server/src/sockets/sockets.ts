import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import type { ClientMessages, ServerMessages } from '@mazemates/protocol/messages'
import { Server, type Socket } from 'socket.io'
import { isOwnOrigin } from '../http/origin.ts'
import { clientAddress, type Trust } from '../http/proxies.ts'
import type { Metrics } from '../metrics/metrics.ts'
import type { Reply } from '../room/gate.ts'
import { join } from '../room/join.ts'
import type { Rooms } from '../room/rooms.ts'
import type { Link } from '../room/services.ts'
import { readMoves } from './read-moves.ts'
import { cutOffIfSlow } from './slow-reader.ts'
import { tickSender } from './tick-sender.ts'

export type SocketServer = Server<ClientMessages, ServerMessages>
type ClientSocket = Socket<ClientMessages, ServerMessages>

const LEFT = 'client namespace disconnect'

export function createSocketServer(publicUrl: string | undefined): SocketServer {
  return new Server({
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    // A locked phone shows as away within a quarter of a minute, and not after three times that.
    pingInterval: 5000,
    pingTimeout: 10_000,
    // `cors` would not cover WebSocket.
    allowRequest: (request, decide) => decide(null, isOwnOrigin(request, publicUrl)),
  })
}

function linkTo(socket: ClientSocket, trust: Trust): Link {
  return {
    address: clientAddress(socket.handshake, trust),
    send: (name, ...args) => void socket.emit(name, ...(args as never)),
    sendTick: tickSender(socket),
    close(reason?: Refusal): void {
      if (reason) {
        socket.emit('dismissed', reason)
        socket.disconnect(true)
      } else {
        // Unlike `disconnect`, this leaves the client to reconnect.
        socket.conn.close()
      }
    },
  }
}

/** Read as a proxy reads it: the first one, and not decoded. */
function roomParameter(url: string): string | undefined {
  return /^(?:[^&]*&)*?room=([^&]*)/.exec(url.slice(url.indexOf('?') + 1))?.[1]
}

export interface SocketOptions {
  readonly rooms: Rooms
  readonly metrics: Metrics
  readonly trust: Trust
  /** Whether other servers may share the store. */
  readonly routed: boolean
}

export function serveRooms(io: SocketServer, { rooms, metrics, trust, routed }: SocketOptions): void {
  io.engine.on('connection', (connection) =>
    cutOffIfSlow(connection, () => {
      metrics.slowReaders.inc()
      rooms.services.log.info('slow reader cut off')
    }),
  )

  io.on('connection', async (socket) => {
    // Socket.IO would keep the connection for another join, but one connection is one visit.
    socket.on('disconnect', (reason) => reason === LEFT && socket.conn.close())
    const link = linkTo(socket, trust)
    const { auth, url } = socket.handshake
    // Or anyone who knows a room's id could have the wrong server take it, and break up its game.
    if (routed && roomParameter(url) !== auth.room) {
      return link.close(refuse('malformed', 'The query parameter "room" must be the id of the room.'))
    }
    const gate = await join(rooms, link, auth)
    if (!gate) return
    if (socket.disconnected) return gate.leave(false)
    socket.on('disconnect', (reason) => gate.leave(reason === LEFT))
    readMoves(socket, (payload) => gate.receive('move', payload))
    socket.onAny((name: unknown, ...args: unknown[]) => {
      const reply = typeof args.at(-1) === 'function' ? (args.pop() as Reply) : undefined
      gate.receive(String(name), args[0], reply && metrics.timed(String(name), reply))
    })
  })
}
