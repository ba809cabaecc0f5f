import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type Clock, systemClock } from '@mazemates/protocol/clock'
import type { Logger } from 'pino'
import { SetupError } from './errors.ts'
import { createApp } from './http/app.ts'
import { loadPage } from './http/page.ts'
import { trustIn } from './http/trust.ts'
import { JobPool } from './jobs/job-pool.ts'
import { createMetricsApp, Metrics } from './metrics/metrics.ts'
import { type Capacity, Rooms } from './room/rooms.ts'
import { checkLeases, expireRooms, tendDisk } from './room/upkeep.ts'
import { newSeed as secretSeed, seedsFrom } from './secrets.ts'
import { broadcastOver, createSocketServer, serveRooms } from './sockets/sockets.ts'
import { openStore, type StoreOptions } from './store/open-store.ts'

/** An HTTP connection on which nothing moves is closed after this long. Long polling is pinged more often than this. */
const STALLED_MS = 60_000

export interface ServerOptions extends StoreOptions, Capacity {
  readonly port: number
  /** Every address, if left out. */
  readonly host?: string
  readonly data: string
  /** Ends in a slash. */
  readonly publicUrl?: string
  /** The proxies whose forwarded addresses are believed. */
  readonly trustProxy?: readonly string[]
  /** Without it, no metrics are served. */
  readonly metricsPort?: number
  /** Loopback, if left out. */
  readonly metricsHost?: string
  readonly keepDays: number
  readonly log: Logger
  /** The built page. Without it, only the API and the sockets are served. */
  readonly pageFolder?: string
  readonly workerFile?: string
  readonly clock?: Clock
  /** Tests replace it, so that batching does not depend on the machine's load. */
  busyMs?(): number
  /** Makes mazes, animals and other draws repeat from run to run. Keys and codes stay secret. */
  readonly testSeed?: number
}

export interface RunningServer {
  readonly address: AddressInfo
  readonly metricsAddress: AddressInfo | null
  readonly rooms: Rooms
  /** Finishes the commands that are running. Clients keep trying to reconnect. */
  close(): Promise<void>
}

async function listen(server: Server, flag: string, port: number, host?: string): Promise<AddressInfo> {
  await once(server.listen(port, host), 'listening').catch(({ code }) => {
    if (code === 'EADDRINUSE') throw new SetupError(`Port ${port} is in use; choose another with ${flag}.`)
    if (code === 'EACCES') throw new SetupError(`Port ${port} is not open to this user; choose another with ${flag}.`)
    throw new SetupError(`The server cannot listen on ${host} (${code}); it must be an address of this machine.`)
  })
  return server.address() as AddressInfo
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { publicUrl, log, clock = systemClock, metricsPort, metricsHost = '127.0.0.1' } = options
  const page = options.pageFolder ? loadPage(options.pageFolder) : null
  const trust = trustIn(options.trustProxy ?? [])
  const store = await openStore(options.data, options)
  const jobs = new JobPool(options.workerFile)
  const io = createSocketServer(publicUrl)
  const release = page?.release ?? ''
  const newSeed = options.testSeed === undefined ? secretSeed : seedsFrom(options.testSeed)
  // Slices give way to moves, so they are no reason to batch.
  const { busyMs = (): number => performance.eventLoopUtilization().active - jobs.slicedMs } = options
  const services = { store, jobs, clock, log, release, newSeed, busyMs, broadcast: broadcastOver(io) }
  const rooms = new Rooms(services, options)
  const metrics = new Metrics(rooms)
  const stopExpiry = await expireRooms(rooms, options.keepDays)
  const stopTending = await tendDisk(rooms)
  const stopChecks = checkLeases(rooms)

  // The address is kept here, since a server that is closing no longer knows it.
  let address: AddressInfo
  const http = createServer(createApp({ rooms, publicUrl, boundAddress: () => address }, page, trust))
  http.setTimeout(STALLED_MS)
  const metricsHttp = metricsPort === undefined ? null : createServer(createMetricsApp(metrics))
  io.attach(http)
  serveRooms(io, { rooms, metrics, trust, routed: Boolean(options.databaseUrl) })

  async function close(): Promise<void> {
    stopExpiry()
    stopTending()
    stopChecks()
    http.close()
    metricsHttp?.close().closeAllConnections()
    await rooms.close()
    io.engine.close()
    http.closeAllConnections()
    await jobs.close()
    await store.close()
  }

  try {
    const metricsAddress =
      metricsHttp && (await listen(metricsHttp, '--metrics-port', metricsPort as number, metricsHost))
    address = await listen(http, '--port', options.port, options.host)
    return { address, metricsAddress, rooms, close }
  } catch (error) {
    await close()
    throw error
  }
}
