import { refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import type { ClientMessages, ServerMessages } from '@mazemates/protocol/messages'
import { isBig } from '@mazemates/protocol/parts/encoding'
import { Server } from 'socket.io'
import { clientAddress, isOwnOrigin, type Trust } from '../http/trust.ts'
import type { Metrics } from '../metrics/metrics.ts'
import { join } from '../room/join.ts'
import type { Rooms } from '../room/rooms.ts'
import type { Services } from '../room/services.ts'
import { cutOffIfSlow } from './slow-reader.ts'
import { SocketConnection } from './socket-connection.ts'

export type SocketServer = Server<ClientMessages, ServerMessages>

const LEFT = 'client namespace disconnect'
/** A locked phone shows as away within a quarter of a minute, and not after three times that. */
const HEARTBEAT = { pingInterval: 5000, pingTimeout: 10_000 }

export function createSocketServer(publicUrl: string | undefined, heartbeat = HEARTBEAT): SocketServer {
  return new Server({
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    ...heartbeat,
    // `cors` would not cover WebSocket.
    allowRequest: (request, decide) => decide(null, isOwnOrigin(request, publicUrl)),
  })
}

export function broadcastOver(io: Server): Services['broadcast'] {
  return (connections, name, ...args) => {
    const isSmall = !isBig(args)
    const together: string[] = []
    for (const connection of connections) {
      if (isSmall && io.sockets.sockets.has(connection.id) && !(connection as SocketConnection).isBusy)
        together.push(connection.id)
      else connection.send(name, ...args)
    }
    // To Socket.IO an empty list means every socket on the server.
    if (together.length > 0) io.to(together).emit<string>(name, ...args)
  }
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
  const { pingTimeout: timeoutMs = HEARTBEAT.pingTimeout } = io.engine.opts
  function onSlowReader(): void {
    metrics.slowReaders.inc()
    rooms.services.log.info('slow reader cut off')
  }
  io.engine.on('connection', (transport) => cutOffIfSlow(transport, onSlowReader))

  io.on('connection', async (socket) => {
    // Socket.IO would keep the connection for another join, but one connection is one visit.
    socket.on('disconnect', (reason) => reason === LEFT && socket.conn.close())
    const address = clientAddress(socket.handshake, trust)
    const connection = new SocketConnection(socket, address, { timeoutMs, onSlowReader })
    const { auth, url } = socket.handshake
    // Without this check, anyone who knows a room's id could make the wrong server take it, and break up its game.
    if (routed && roomParameter(url) !== auth.room) {
      return connection.close(refuse('malformed', 'The query parameter "room" must be the id of the room.'))
    }
    const inbox = await join(rooms, connection, auth)
    if (!inbox) return
    if (socket.disconnected) return inbox.leave(false)
    socket.on('disconnect', (reason) => inbox.leave(reason === LEFT))
    connection.listen((name, payload, reply) => inbox.receive(name, payload, reply && metrics.timed(name, reply)))
  })
}
