import { once } from 'node:events'
import { Callbacks, Client, Protocol } from '@colyseus/sdk'
import { DIRECTIONS } from '@mazemates/model/direction'
import { WebSocket } from 'ws'
import { type Game, isWatcher, paced } from '../network/game.ts'

/** `room.send('move', heading)` as bytes, up to the heading. The name is in MessagePack. */
const MOVE = [Protocol.ROOM_DATA, 0xa4, ...Buffer.from('move')]

/** A client that only sends. */
async function joinBare(url: string, roomId: string) {
  const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{}' }
  const { processId, sessionId } = await (await fetch(`${url}/matchmake/joinById/${roomId}`, request)).json()
  const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`)
  await once(socket, 'message')
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM))
  socket.on('close', () => {
    throw new Error('The server closed a connection.')
  })
  return { sessionId, send: (_: 'move', heading: number) => socket.send(Uint8Array.of(...MOVE, heading)) }
}

export const game: Game = {
  async openRoom(url, size, seen) {
    const client = new Client(url)
    const rooms = [await client.create('maze')]
    const [{ roomId }] = rooms
    while (rooms.length < size) {
      rooms.push(await (isWatcher(rooms.length, size) ? client.joinById(roomId) : joinBare(url, roomId)))
    }
    const numbers = new Map(rooms.map((room, number) => [room.sessionId, number]))
    return rooms.map((room, number) => {
      if (isWatcher(number, size)) {
        const callbacks = Callbacks.get(room)
        callbacks.onAdd('walkers', (walker, id) => {
          const mover = numbers.get(id)
          if (mover !== number) callbacks.onChange(walker, () => seen(number, mover, walker))
        })
      }
      return paced((direction) => void room.send('move', DIRECTIONS.indexOf(direction)))
    })
  },
}
