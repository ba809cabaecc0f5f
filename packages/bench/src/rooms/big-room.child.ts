// The one client of a room that keeps the server busy with big mazes.
import assert from 'node:assert/strict'
import { constants, setPriority } from 'node:os'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { joinRoom } from '@mazemates/sdk/join-room'
import { offer } from '../harness/child.ts'
import { accepted, createRoom } from '../harness/server.ts'

// It stands for a browser on another machine, whose work would take no core from the server.
setPriority(constants.priority.PRIORITY_LOW)

const [url, side] = process.argv.slice(2)
const size = { width: Number(side), height: Number(side) }
const file = randomPuzzle({ ...size, generator: 'backtracker' })
const room = await joinRoom((await createRoom(url)).host)
let working: Promise<number> | null = null
let stopping = false

async function work(): Promise<number> {
  let cycles = 0
  do {
    await accepted(room.randomize({ ...size, generator: 'perfect' }))
    await accepted(room.import(file))
    assert((await accepted(room.solve({ search: 'bfs' }))).steps)
    cycles++
  } while (!stopping)
  return cycles
}

const bigRoom = {
  start(): void {
    stopping = false
    working = work()
  },

  /** Gives how many times it has randomized, imported and solved. */
  async stop(): Promise<number> {
    stopping = true
    return (await working) ?? 0
  },
}
export type BigRoom = typeof bigRoom

offer(bigRoom)
