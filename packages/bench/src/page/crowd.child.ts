// The players whose explorers a page watches.

import { DIRECTIONS } from '@mazemates/model/direction'
import { CLOSED } from '@mazemates/model/maze'
import { Random } from '@mazemates/model/random'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Room } from '@mazemates/sdk/room'
import { offer } from '../harness/child.ts'
import { accepted, createRoom } from '../harness/server.ts'

const [url, side, size] = process.argv.slice(2)
const random = new Random()
const links = await createRoom(url)
const options = { timeoutMs: 60_000 }
const rooms = [await joinRoom(links.host, options)]
await accepted(rooms[0].randomize({ width: Number(side), height: Number(side), generator: 'perfect', seed: 1 }))
while (rooms.length < Number(size)) {
  const room = await joinRoom(links.play, options)
  const { maze } = room.puzzle
  let cell = random.below(maze.cells.length)
  while (maze.cells[cell] === CLOSED) cell = random.below(maze.cells.length)
  await accepted(room.edit({ tool: 'explorer', cells: [maze.positionOf(cell)] }))
  rooms.push(room)
}

let walking: Promise<unknown> | null = null
let stopping = false

async function wander(room: Room): Promise<void> {
  while (!stopping) {
    await room.move(random.pick(DIRECTIONS.filter((way) => room.explorer?.clone().move(way, room.puzzle.maze))))
  }
}

const crowd = {
  link: (): string => links.watch,

  start(): void {
    stopping = false
    walking = Promise.all(rooms.map(wander))
  },

  async stop(): Promise<void> {
    stopping = true
    await walking
  },
}
export type Crowd = typeof crowd

offer(crowd)
