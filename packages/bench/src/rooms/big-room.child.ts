// The one client of a room that keeps the server busy with big mazes.
import assert from 'node:assert/strict'
import { constants, setPriority } from 'node:os'
import { setImmediate } from 'node:timers/promises'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import type { Position } from '@mazemates/model/position'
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

const CYCLES = {
  async 'in the room'(): Promise<void> {
    await accepted(room.randomize({ ...size, generator: 'perfect', terrain: true }))
    // After a stroke the maze must be packed again, to be kept in History.
    await accepted(room.edit({ tool: 'terrain', cost: 7, cells: [room.puzzle.getGoal() as Position] }))
    await accepted(room.import(file))
    assert((await accepted(room.solve({ search: 'bfs' }))).steps)
  },

  /** The control: as busy a core as the server's worker makes, with nothing asked of the server. */
  async 'outside the server'(): Promise<void> {
    randomPuzzle({ ...size, generator: 'perfect' })
    await setImmediate()
  },
}
export type Place = keyof typeof CYCLES

async function work(place: Place): Promise<number> {
  let cycles = 0
  do {
    await CYCLES[place]()
    cycles++
  } while (!stopping)
  return cycles
}

const bigRoom = {
  start(place: Place): void {
    stopping = false
    working = work(place)
  },

  /** Gives how many cycles it has made. */
  async stop(): Promise<number> {
    stopping = true
    return (await working) ?? 0
  },
}
export type BigRoom = typeof bigRoom

offer(bigRoom)
