import { setTimeout as sleep } from 'node:timers/promises'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Room } from '@mazemates/sdk/room'
import { atMost, type Report, type Settings } from '../harness/report.ts'
import { accepted, createRoom, startMazemates } from '../harness/server.ts'

/** The server keeps an empty room for five minutes, which this makes one second. */
const HURRY = 300
const WAIT_MS = 2500

export async function benchMemory({ tiny }: Settings): Promise<Report> {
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
  return {
    tables: [{ title, columns: ['MB before', 'in use', 'after all have left'], rows: [[before, inUse, after]] }],
    targets: [atMost(0.05, "The share of the rooms' memory that stays", (after - before) / (inUse - before))],
  }
}
