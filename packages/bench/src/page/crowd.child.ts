// The other racers of the round that a page plays.

import { DIRECTIONS } from '@mazemates/model/direction'
import { Random } from '@mazemates/model/random'
import type { RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Room } from '@mazemates/sdk/room'
import { offer } from '../harness/child.ts'
import { accepted, createRoom } from '../harness/server.ts'

const [url, size] = process.argv.slice(2)
const random = new Random()
const links = await createRoom(url)
const options = { timeoutMs: 60_000 }
const host = await joinRoom(links.host, options)
const rooms = [host]
while (rooms.length < Number(size)) rooms.push(await joinRoom(links.play, options))

let walking: Promise<unknown> | null = null
let stopping = false

/** At full speed, and at random, so that nobody finishes. */
async function wander(room: Room): Promise<void> {
  await room.until(() => room.phase === 'racing')
  while (!stopping && room.phase === 'racing') {
    await room.move(random.pick(DIRECTIONS.filter((way) => room.explorer?.clone().move(way, room.puzzle.maze))))
  }
}

const crowd = {
  link: (): string => links.play,

  /** Starts a round and runs in it. Returns the number of its racers. */
  async start(kind: RoundKindName): Promise<number> {
    await accepted(host.race.start({ kind, limitSeconds: 900 }))
    await host.until(() => host.phase === 'racing')
    stopping = false
    walking = Promise.all(rooms.map(wander))
    return host.race.round?.racers.length ?? 0
  },

  async standStill(): Promise<void> {
    stopping = true
    await walking
  },

  async callOff(): Promise<void> {
    await accepted(host.send('call-off-race', {}))
  },
}
export type Crowd = typeof crowd

offer(crowd)
