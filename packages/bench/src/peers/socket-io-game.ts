import { randomUUID } from 'node:crypto'
import { io } from 'socket.io-client'
import { connectBare, type Emit } from '../network/bare-socket.ts'
import { type Game, isWatcher, type Player, paced } from '../network/game.ts'

export const game: Game = {
  async openRoom(url, size, seen) {
    const room = randomUUID()
    async function watch(number: number): Promise<Emit> {
      const socket = io(url, { auth: { room, number }, transports: ['websocket'], forceNew: true })
      await new Promise<void>((resolve) => socket.once('connect', resolve))
      socket.on('moved', (walker) => seen(number, walker.number, walker))
      return (name, payload) => socket.emit(name, payload)
    }
    const players: Player[] = []
    for (let number = 0; number < size; number++) {
      const emit = await (isWatcher(number, size) ? watch(number) : connectBare(url, { room, number }))
      players.push(paced((direction) => void emit('move', direction)))
    }
    return players
  },
}
