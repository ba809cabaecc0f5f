import type { Explorer } from '@mazemates/model/explorer'
import { joinRoom } from '@mazemates/sdk/join-room'
import { accepted, createRoom } from '../harness/server.ts'
import { type BareSeat, joinBare } from './bare-seat.ts'
import { COURSE } from './course.ts'
import { type Game, paced } from './game.ts'

/** A race, so that every move is timed, held to the top speed and recorded. */
export const game: Game = {
  async openRoom(url, size, seen) {
    const links = await createRoom(url)
    const options = { timeoutMs: 60_000 }
    const host = await joinRoom(links.host, options)
    await accepted(host.randomize(COURSE))
    const between: BareSeat[] = []
    while (between.length < size - 2) between.push(await joinBare(links.play, host))
    const last = await joinRoom(links.play, options)

    const numbers = new Map([host.me, ...between, last.me].map(({ id }, number) => [id, number]))
    for (const room of [host, last]) {
      const watcher = numbers.get(room.me.id) as number
      room.on('move', (seat) => {
        const mover = numbers.get(seat) as number
        if (mover !== watcher) seen(watcher, mover, (room.state.explorers.get(seat) as Explorer).position)
      })
    }
    await accepted(host.send('start-race', { maze: 'built', limitSeconds: 900 }))
    await Promise.all([host, last].map((room) => room.until(() => room.phase === 'racing')))
    return [host, ...between.map(({ move }) => paced(move)), last]
  },
}
