import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_SIDE } from '@mazemates/model/maze'
import { Random } from '@mazemates/model/random'
import { LIMITS } from '@mazemates/protocol/limits'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Room } from '@mazemates/sdk/room'
import type { Report, Settings, Table } from '../harness/report.ts'
import { accepted, createRoom, startMazemates } from '../harness/server.ts'

/** The server keeps an empty room for five minutes, which this makes one second. */
const HURRY = 300
const WAIT_MS = 2500

async function benchEmptyRooms({ tiny }: Settings): Promise<Table> {
  const [count, side] = tiny ? [2, 128] : [10, 1023]
  const server = await startMazemates()
  const megabytes = async (): Promise<number> => (await server.probe.call('heldBytes')) / 1e6
  await server.probe.call('hurryLongTimers', HURRY)

  async function fillAndEmpty(count: number): Promise<number> {
    const rooms: Room[] = []
    while (rooms.length < count) {
      const room = await joinRoom((await createRoom(server.url)).host)
      await accepted(room.randomize({ width: side, height: side, generator: 'backtracker' }))
      await accepted(room.edit({ tool: 'fill', cells: [{ x: 2, y: 2 }] }))
      await accepted(room.solve({ search: 'bfs' }))
      rooms.push(room)
    }
    const inUse = await megabytes()
    for (const room of rooms) room.close()
    await sleep(WAIT_MS)
    return inUse
  }
  // Once beforehand, so that compiled code is not counted as the rooms'.
  await fillAndEmpty(1)
  const before = await megabytes()
  const inUse = await fillAndEmpty(count)
  const after = await megabytes()
  await server.stop()

  const title = `The server's heap and buffers, with ${count} rooms of ${side}x${side}.`
  return { title, columns: ['MB before', 'in use', 'after all have left'], rows: [[before, inUse, after]] }
}

/** Each room is reset to the largest maze again and again, and gets the longest stroke, scattered all over it. */
async function benchHeavyRooms({ tiny }: Settings): Promise<Table> {
  const [count, side] = tiny ? [2, 256] : [6, MAX_SIDE]
  const random = new Random(1)
  const server = await startMazemates()
  const rooms: Room[] = []
  while (rooms.length < count) {
    const room = await joinRoom((await createRoom(server.url)).host)
    for (let times = 0; times < count; times++) {
      const cells = Array.from({ length: LIMITS.strokeCells }, () => ({ x: random.below(side), y: random.below(side) }))
      await accepted(room.reset({ width: side, height: side }))
      await accepted(room.edit({ tool: 'clear', cells }))
    }
    rooms.push(room)
  }
  const held = (await server.probe.call('heldBytes')) / 1e6
  const peak = (await server.probe.call('peakBytes')) / 1e6
  for (const room of rooms) room.close()
  await server.stop()

  const title = `${count} rooms, each reset to ${side}x${side} and given a scattered stroke ${count} times.`
  return { title, columns: ['heap and buffers, MB', 'the whole process at its peak, MB'], rows: [[held, peak]] }
}

export async function benchMemory(settings: Settings): Promise<Report> {
  return { tables: [await benchEmptyRooms(settings), await benchHeavyRooms(settings)], targets: [] }
}
