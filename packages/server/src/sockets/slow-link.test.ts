import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Puzzle } from '@mazemates/model/puzzle'
import { systemClock } from '@mazemates/protocol/clock'
import { unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Progress } from '@mazemates/protocol/parts/part'
import type { JoinOptions } from '@mazemates/sdk/join-room'
import type { Room } from '@mazemates/sdk/room'
import { expect, onTestFinished, test } from 'vitest'
import { trustIn } from '../http/trust.ts'
import { Metrics } from '../metrics/metrics.ts'
import { testServer } from '../testing/test-server.ts'
import { createSocketServer, serveRooms } from './sockets.ts'
import { slowLink } from './testing/slow-link.ts'

const SIZE = { width: 1024, height: 1024 }
const GRID = Uint8Array.from({ length: (SIZE.width * SIZE.height) / 8 }, (_, index) => index % 251)
/** Not a carved one, since carving in this process would hold the heartbeat up. */
const BIG_MAZE = unpackPuzzle({ ...SIZE, grid: GRID, start: null, goal: null })
/** That maze takes two and a half seconds, which is longer than this heartbeat allows. */
const BYTES_PER_SECOND = 50_000
const HEARTBEAT = { pingInterval: 100, pingTimeout: 1400 }

const bitsOf = ({ puzzle }: { puzzle: Puzzle }) => Buffer.from(puzzle.maze.toBits()).toString('base64')

/** A room whose host has a fast link. Pupils reach it by slow ones, at a second port with a quick heartbeat. */
async function classroom() {
  const server = await testServer()
  const { host, links } = await server.hostRoom()
  const http = createServer()
  const io = createSocketServer(undefined, HEARTBEAT).attach(http)
  serveRooms(io, { rooms: server.rooms, metrics: new Metrics(server.rooms), trust: trustIn([]), routed: false })
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void io.close())

  async function addPupil(pollingOnly: boolean, options: JoinOptions = {}) {
    const link = await slowLink((http.address() as AddressInfo).port, { bytesPerSecond: BYTES_PER_SECOND, pollingOnly })
    onTestFinished(link.close)
    const reports: (Progress | null)[] = []
    const onProgress = (progress: Progress | null) => reports.push(progress)
    const room = await server.join(link.to(links.play), { onProgress, ...options })
    return { room, link, reports, clockLagOnJoining: systemClock.now() - room.now() }
  }
  /** One on a WebSocket, and one on long polling. */
  const addPupils = (options?: JoinOptions) => Promise.all([addPupil(false, options), addPupil(true, options)])
  return { host, addPupil, addPupils }
}

/** Rejects if the connection drops first. */
function withoutDropping(room: Room, condition: () => unknown) {
  return room.until(() => {
    expect(room.status).toBe('connected')
    return condition()
  })
}

test('a room that takes longer than the heartbeat and the timeout is joined at the first try, with progress', async () => {
  const { host, addPupils } = await classroom()
  await host.import(BIG_MAZE)
  for (const { room, reports, clockLagOnJoining } of await addPupils({ timeoutMs: 2000 })) {
    // The time in the snapshot is older than this when its last part comes.
    expect(clockLagOnJoining).toBeLessThan(2000)
    expect(bitsOf(room)).toBe(bitsOf(host))
    const total = reports[0]?.total as number
    const parts = Array.from({ length: Math.ceil(total / 8192) }, (_, part) => Math.min(8192 * (part + 1), total))
    expect(reports).toEqual([...parts.map((bytes) => ({ direction: 'download', bytes, total })), null])
  }
})

test('a big maze reaches people in the room, and what happens meanwhile follows it in order', async () => {
  const { host, addPupils } = await classroom()
  const pupils = await addPupils()
  const heard = pupils.map(async ({ room }) => {
    const types: string[] = []
    room.on('event', ({ type }) => /maze|title/.test(type) && types.push(type))
    await withoutDropping(room, () => room.state.title === 'Big')
    return types
  })
  await host.import(BIG_MAZE)
  await host.send('set-title', { title: 'Big' })
  expect(await Promise.all(heard)).toEqual(pupils.map(() => ['maze-replaced', 'title-changed']))
  for (const { room } of pupils) expect(bitsOf(room)).toBe(bitsOf(host))
})

test.each([false, true])('a big import goes up before the command after it (polling: %s)', async (pollingOnly) => {
  const { host, addPupil } = await classroom()
  const { room, link, reports } = await addPupil(pollingOnly)
  const answers = Promise.all([room.import(BIG_MAZE, 'First'), room.send('set-title', { title: 'Second' })])
  const saved = withoutDropping(room, () => room.pending === 0)
  await Promise.race([saved, host.until(() => host.puzzle.getWidth() === SIZE.width)])
  // The way back down has its own test.
  link.bytesPerSecond = Number.POSITIVE_INFINITY
  await saved

  expect(await answers).toEqual([{ ok: true }, { ok: true }])
  expect([bitsOf(room), room.state.title]).toEqual([bitsOf({ puzzle: BIG_MAZE }), 'Second'])
  expect(new Set(reports.map((progress) => progress?.direction))).toEqual(new Set(['upload', 'download', undefined]))
})

test('a link that dies in the middle of a maze shows as away, and the maze loads when it is back', async () => {
  const { host, addPupil } = await classroom()
  const { room, link, reports } = await addPupil(false)
  const presence = () => host.seats.find(({ id }) => id === room.me.id)?.presence
  await host.import(BIG_MAZE)
  await expect.poll(() => reports.length).toBeGreaterThan(0)
  link.isDead = true
  await host.until(() => presence() === 'away')
  await room.until(() => room.status === 'reconnecting')
  expect(reports.at(-1)).toBeNull()

  link.cut()
  link.isDead = false
  await room.until(() => room.status === 'connected')
  expect(bitsOf(room)).toBe(bitsOf(host))
})
