import { DIRECTIONS } from '@mazemates/model/direction'
import { Client, getStateCallbacks } from 'colyseus.js'
import { type Game, paced } from '../network/game.ts'

export const game: Game = {
  async openRoom(url, size, seen) {
    const client = new Client(url)
    const rooms = [await client.create('maze')]
    while (rooms.length < size) rooms.push(await client.joinById(rooms[0].roomId))
    const numbers = new Map(rooms.map((room, number) => [room.sessionId, number]))
    return rooms.map((room, receiver) => {
      const callbacks = getStateCallbacks(room)
      callbacks(room.state).walkers.onAdd((walker, id) => {
        const mover = numbers.get(id)
        if (mover !== receiver) callbacks(walker).onChange(() => seen(receiver, mover, walker))
      })
      return paced((direction) => room.send('move', DIRECTIONS.indexOf(direction)))
    })
  },
}
