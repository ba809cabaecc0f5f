import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import type { ClientMessages, ServerMessages, Tick } from '@mazemates/protocol/messages'
import { Server, type Socket } from 'socket.io'
import { clientAddress, isOwnOrigin, type Trust } from '../http/trust.ts'
import type { Metrics } from '../metrics/metrics.ts'
import type { Reply } from '../room/inbox.ts'
import { join } from '../room/join.ts'
import type { Rooms } from '../room/rooms.ts'
import type { Connection } from '../room/services.ts'
import { cutOffIfSlow } from './slow-reader.ts'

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

function connectionTo(socket: ClientSocket, trust: Trust): Connection {
  return {
    id: socket.id,
    address: clientAddress(socket.handshake, trust),
    send: (name, ...args) => void socket.emit(name, ...(args as never)),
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

export function broadcast(io: SocketServer, connections: readonly Connection[], tick: Tick): void {
  // To Socket.IO an empty list means every socket on the server.
  if (connections.length > 0) io.to(connections.map(({ id }) => id)).emit('t', ...tick)
}

/** The `room` parameter as a proxy reads it: the first one, and not decoded. */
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
  io.engine.on('connection', (transport) =>
    cutOffIfSlow(transport, () => {
      metrics.slowReaders.inc()
      rooms.services.log.info('slow reader cut off')
    }),
  )

  io.on('connection', async (socket) => {
    // Socket.IO would keep the connection for another join, but one connection is one visit.
    socket.on('disconnect', (reason) => reason === LEFT && socket.conn.close())
    const connection = connectionTo(socket, trust)
    const { auth, url } = socket.handshake
    // Without this check, anyone who knows a room's id could make the wrong server take it, and break up its game.
    if (routed && roomParameter(url) !== auth.room) {
      return connection.close(refuse('malformed', 'The query parameter "room" must be the id of the room.'))
    }
    const inbox = await join(rooms, connection, auth)
    if (!inbox) return
    if (socket.disconnected) return inbox.leave(false)
    socket.on('disconnect', (reason) => inbox.leave(reason === LEFT))
    socket.onAny((name: unknown, ...args: unknown[]) => {
      const reply = typeof args.at(-1) === 'function' ? (args.pop() as Reply) : undefined
      inbox.receive(String(name), args[0], reply && metrics.timed(String(name), reply))
    })
  })
}
