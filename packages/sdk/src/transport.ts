import type { Answer } from '@mazemates/protocol/answer'
import { PARTS_FEATURE } from '@mazemates/protocol/features'
import type { RoomLink } from '@mazemates/protocol/links'
import type { ClientMessages, Handshake, ServerMessages } from '@mazemates/protocol/messages'
import type { Progress } from '@mazemates/protocol/parts/part'
import { io } from 'socket.io-client'
import { speakInParts } from './speak-in-parts.ts'

/** All that a room needs of a network. Tests put delay and drops behind it. */
export interface Transport {
  send(name: keyof ClientMessages, payload: object, reply?: (answer: Answer) => void): void
  /** Drops the connection and makes a new one. */
  reconnect(): void
  /** Leaves for good. */
  close(): void
}

export interface TransportListener extends ServerMessages {
  /** The connection is lost, or an attempt at one failed. The transport keeps trying. */
  dropped(): void
  /** A big message has got further. Null once it has been handled, or was cut off. */
  progress(progress: Progress | null): void
}

export type Connect = (link: RoomLink, handshake: Handshake, listener: TransportListener) => Transport

export const connectBySocketIo: Connect = ({ base, id }, handshake, { dropped, progress, ...messages }) => {
  const { origin, pathname } = new URL(base)
  const socket = io(origin, {
    path: `${pathname}socket.io/`,
    query: { room: id },
    auth: { ...handshake, features: [...(handshake.features ?? []), PARTS_FEATURE] },
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    forceNew: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 2000,
    // Short enough to leave time for the other transport before `joinRoom` gives up.
    timeout: 5000,
  })
  socket.on('connect_error', () => {
    // `tryAllTransports` misses a filter that accepts a WebSocket and then closes it or lets it hang.
    socket.io.opts.transports = ['polling', 'websocket']
    dropped()
  })
  socket.on('disconnect', () => {
    // Socket.IO would send these before the room has seated this client again. The outbox sends what still matters.
    socket.sendBuffer = []
    dropped()
  })
  return {
    send: speakInParts(socket, messages, progress),
    reconnect: () => void socket.io.engine.close(),
    close: () => void socket.disconnect(),
  }
}
