import { setTimeout } from 'node:timers/promises'
import { Random } from '@mazemates/model/random'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { tempFolder } from '../testing/test-server.ts'
import { builtServer } from './testing/built-server.ts'
import { createRoomAt, serverProcess } from './testing/server-process.ts'

const SOAK_MS = 1000 * Number(process.env.SOAK_SECONDS ?? 5)
const ROOMS = 6
const PLAYERS = 30
const VISITS_A_ROOM = 30

const built = builtServer()

function act(room: Room, random: Random) {
  const roll = random.below(100)
  const cell = { x: random.below(20), y: random.below(20) }
  room.point({ at: cell })
  if (roll < 60) return room.move((['NORTH', 'EAST', 'SOUTH', 'WEST'] as const)[roll % 4])
  if (roll < 90) return room.edit({ tool: roll % 2 ? 'clear' : 'fill', cells: [cell] })
  if (roll < 93) return room.undo()
  if (roll < 96) return room.solve()
  if (roll < 98) return room.randomize({ width: 20 + random.below(130), height: 20 + random.below(130) })
  return roll < 99 ? room.race.start({ maze: 'fresh' }) : room.send('call-off-race', {})
}

test('players come and go, and the server is left with no connection and no fault', {
  timeout: SOAK_MS + 120_000,
}, async () => {
  const server = await serverProcess(built, ['--data', tempFolder(), '--metrics-port', '0'])
  const rooms = await Promise.all(Array.from({ length: ROOMS }, () => createRoomAt(server.url)))
  const start = performance.now()
  const running = () => performance.now() - start < SOAK_MS
  let visits = 0
  let actions = 0

  async function keepVisiting(random: Random) {
    do {
      // Rooms are left behind too, and must leave memory.
      if (++visits % VISITS_A_ROOM === 0) rooms[random.below(ROOMS)] = await createRoomAt(server.url)
      const room = await joinRoom(rooms[random.below(ROOMS)].links.host, { timeoutMs: 60_000 })
      for (let left = 1 + random.below(80); left > 0; left = running() ? left - 1 : 0) {
        await Promise.all([act(room, random), setTimeout(150)])
        actions++
      }
      expect(room.status).not.toBe('closed')
      room.close()
    } while (running())
  }

  const megabytes = async (name: string) => Math.round((await server.metric(name)) / 1e6)
  const playing = Promise.all(Array.from({ length: PLAYERS }, (_, seed) => keepVisiting(new Random(seed))))
  for (let done = false; !done; ) {
    done = await Promise.race([playing.then(() => true), setTimeout(60_000, false, { ref: false })])
    console.log(
      `${Math.round((performance.now() - start) / 1000)} s: ${visits} visits, ${actions} actions,`,
      `${await server.metric('mazemates_rooms')} rooms held, ${await megabytes('process_resident_memory_bytes')} MB resident,`,
      `${await megabytes('nodejs_heap_size_used_bytes')} MB heap`,
    )
  }

  await expect.poll(() => server.metric('mazemates_connections')).toBe(0)
  expect(await server.stop()).toBe(0)
  expect(server.logs().filter(({ level }) => level !== 'info')).toEqual([])
})
