import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseText } from '@mazemates/model/formats/text'
import type { CreatedRoom } from '@mazemates/protocol/http'
import { parseLink } from '@mazemates/protocol/links'
import { PROTOCOL_VERSION } from '@mazemates/protocol/messages'
import type { Snapshot } from '@mazemates/protocol/snapshot'
import { type JoinOptions, joinRoom } from '@mazemates/sdk/join-room'
import { nanoid } from 'nanoid'
import { pino } from 'pino'
import { io } from 'socket.io-client'
import { expect, onTestFinished } from 'vitest'
import { type ServerOptions, startServer } from '../server.ts'

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mazemates-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A logger that fails the test if the server meets a bug. */
export function strictLog() {
  const lines: string[] = []
  onTestFinished(() => expect(lines.filter((line) => line.includes('unexpected failure'))).toEqual([]))
  return { lines, log: pino({}, { write: (line: string) => lines.push(line) }) }
}

/** A real server on loopback with a database of its own. It and its clients are closed when the test ends. */
export async function testServer(overrides: Partial<ServerOptions> = {}) {
  const { log, lines } = strictLog()
  const options = { port: 0, host: '127.0.0.1', data: tempFolder(), keepDays: 365, log, busyMs: () => 0, ...overrides }
  // Each start has a seed of its own, as a real server does not repeat its mazes after a restart.
  let testSeed = Number(process.env.TEST_SEED ?? 1)
  let running: Awaited<ReturnType<typeof startServer>> | null = await startServer({ testSeed, ...options })
  const { port } = running.address
  const url = `http://127.0.0.1:${port}`

  const server = {
    url,
    data: options.data,
    logLines: lines,
    get rooms() {
      if (!running) throw new Error('The server is stopped.')
      return running.rooms
    },
    async stop() {
      await running?.close()
      running = null
    },
    async start() {
      running = await startServer({ testSeed: ++testSeed, ...options, port })
    },
    async restart() {
      await server.stop()
      await server.start()
    },
    /** On a connection of its own, since a kept one would not outlive a restart. */
    post(path: string, body?: unknown, headers = {}) {
      const allHeaders = { 'content-type': 'application/json', connection: 'close', ...headers }
      return fetch(url + path, { method: 'POST', headers: allHeaders, body: JSON.stringify(body) })
    },
    async createRoom() {
      return (await (await server.post('/api/rooms')).json()) as CreatedRoom
    },
    async join(link: string, joinOptions: JoinOptions = {}) {
      const room = await joinRoom(link, { timeoutMs: 60_000, ...joinOptions })
      onTestFinished(() => room.close())
      return room
    },
    /** A new room with its host, Ada, in it, on a maze drawn as rows of text. */
    async hostRoom(rows?: string) {
      const created = await server.createRoom()
      const host = await server.join(created.links.host, { name: 'Ada' })
      if (rows) expect(await host.import(parseText(rows))).toEqual({ ok: true })
      return { ...created, host }
    },
  }
  onTestFinished(() => server.stop())
  return server
}

/** A bare Socket.IO client, for sending what the SDK never would and for reading the traffic. */
export async function rawClient(link: string, auth: object = {}, transports = ['websocket']) {
  const { base, id, key } = parseLink(link) as NonNullable<ReturnType<typeof parseLink>>
  const socket = io(base, {
    query: { room: id },
    auth: { protocol: PROTOCOL_VERSION, room: id, key, token: nanoid(), client: nanoid(), ...auth },
    transports,
    forceNew: true,
    reconnection: false,
  })
  onTestFinished(() => void socket.disconnect())
  const traffic: [name: string, ...args: unknown[]][] = []
  socket.onAny((name, ...args) => traffic.push([name, ...args]))
  const snapshot = await new Promise<Snapshot>((resolve, reject) => {
    socket.once('snapshot', resolve).once('dismissed', reject).once('connect_error', reject)
  })
  return { socket, snapshot, traffic, ask: (name: string, ...args: unknown[]) => socket.emitWithAck(name, ...args) }
}
