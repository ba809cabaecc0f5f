import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type Clock, systemClock } from '@mazemates/protocol/clock'
import type { Logger } from 'pino'
import { createApp } from './http/app.ts'
import { loadPage } from './http/page.ts'
import { JobPool } from './jobs/job-pool.ts'
import { expireRooms } from './room/expiry.ts'
import { Rooms } from './room/rooms.ts'
import { newSeed } from './secrets.ts'
import { createSocketServer, serveRooms, sharedSender } from './sockets/sockets.ts'
import { openStore } from './store/open-store.ts'

export interface ServerOptions {
  readonly port: number
  /** Every address, if left out. */
  readonly host?: string
  readonly data: string
  /** Ends in a slash. */
  readonly publicUrl?: string
  readonly keepDays: number
  readonly log: Logger
  /** The built page. Without it, only the API and the sockets are served. */
  readonly pageFolder?: string
  readonly workerFile?: string
  readonly clock?: Clock
}

export interface RunningServer {
  readonly address: AddressInfo
  readonly rooms: Rooms
  /** Finishes the commands in hand. Clients keep trying to reconnect. */
  close(): Promise<void>
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { publicUrl, log, clock = systemClock } = options
  const page = options.pageFolder ? loadPage(options.pageFolder) : null
  const store = await openStore(options.data)
  const jobs = new JobPool(options.workerFile)
  const io = createSocketServer(publicUrl)
  const release = page?.release ?? ''
  const rooms = new Rooms({ store, jobs, clock, log, release, newSeed, shared: (id) => sharedSender(io, id) })
  const stopExpiry = await expireRooms(rooms, options.keepDays)

  const boundAddress = (): AddressInfo => http.address() as AddressInfo
  const http = createServer(createApp({ rooms, publicUrl, boundAddress }, page))
  io.attach(http)
  serveRooms(io, rooms)

  async function close(): Promise<void> {
    stopExpiry()
    http.close()
    await rooms.close()
    io.engine.close()
    http.closeAllConnections()
    await jobs.close()
    await store.close()
  }

  try {
    await once(http.listen(options.port, options.host), 'listening')
  } catch (error) {
    await close()
    throw error
  }
  return { address: boundAddress(), rooms, close }
}
