import { randomUUID } from 'node:crypto'
import { io, type Socket } from 'socket.io-client'
import { type Game, paced } from '../network/game.ts'

export const game: Game = {
  async openRoom(url, size, seen) {
    const auth = { room: randomUUID() }
    const sockets: Socket[] = []
    while (sockets.length < size) {
      const socket = io(url, { auth, transports: ['websocket'], forceNew: true })
      await new Promise<void>((resolve) => socket.once('connect', resolve))
      sockets.push(socket)
    }
    const numbers = new Map(sockets.map((socket, number) => [socket.id, number]))
    return sockets.map((socket, receiver) => {
      socket.on('moved', (walker) => seen(receiver, numbers.get(walker.id), walker))
      return paced((direction) => socket.emit('move', direction))
    })
  },
}
