import type { Explorer } from '@mazemates/model/explorer'
import { joinRoom } from '@mazemates/sdk/join-room'
import { accepted, createRoom } from '../harness/server.ts'
import { COURSE } from './course.ts'
import type { Game } from './game.ts'

/** A race, so that every move is timed, held to the top speed and recorded. */
export const game: Game = {
  async openRoom(url, size, seen) {
    const links = await createRoom(url)
    const options = { timeoutMs: 60_000 }
    const host = await joinRoom(links.host, options)
    await accepted(host.randomize(COURSE))
    const rooms = [host]
    while (rooms.length < size) rooms.push(await joinRoom(links.play, options))

    const numbers = new Map(rooms.map((room, number) => [room.me.id, number]))
    for (const [receiver, room] of rooms.entries()) {
      room.on('move', (seat) => {
        const mover = numbers.get(seat) as number
        if (mover !== receiver) seen(receiver, mover, (room.state.explorers.get(seat) as Explorer).position)
      })
    }
    await accepted(host.send('start-race', { maze: 'built', limitSeconds: 900 }))
    await Promise.all(rooms.map((room) => room.until(() => room.phase === 'racing')))
    return rooms
  },
}
