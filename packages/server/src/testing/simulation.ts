import { parseText } from '@mazemates/model/formats/text'
import { MAX_SEED, Random } from '@mazemates/model/random'
import type { Clock } from '@mazemates/protocol/clock'
import { formatLink, type LinkKind } from '@mazemates/protocol/links'
import { type JoinOptions, joinOver } from '@mazemates/sdk/join-room'
import type { Connect } from '@mazemates/sdk/transport'
import { createNanoEvents } from 'nanoevents'
import { expect, onTestFinished } from 'vitest'
import { JobPool } from '../jobs/job-pool.ts'
import type { Inbox } from '../room/inbox.ts'
import { join } from '../room/join.ts'
import type { Room } from '../room/room.ts'
import { type Capacity, Rooms } from '../room/rooms.ts'
import type { Connection } from '../room/services.ts'
import { openStore } from '../store/open-store.ts'
import { ManualClock } from './manual-clock.ts'
import { strictLog, tempFolder } from './test-server.ts'

const RECONNECT_MS = 300

export interface LineOptions {
  roundTripMs?: number
  /** Each message is up to this much earlier or later than half the round trip. */
  jitterMs?: number
  /** How wrong the device's own clock is. */
  skewMs?: number
  /** Rewrites what the client sends, as a cheat would. The handshake is named `handshake`. */
  tamper?(name: string, payload: object): object
  /** Whether this command is to reach the server twice. */
  repeats?(): boolean
}

/** Real rooms, a real database and real SDK clients, over a network and a clock that the test controls. */
export async function simulation(seed = 1, capacity: Capacity = {}) {
  const clock = new ManualClock()
  const random = new Random(seed)
  const store = await openStore(tempFolder())
  const newSeed = () => random.below(MAX_SEED)
  const services = {
    store,
    clock,
    newSeed,
    busyMs: () => 0,
    jobs: new JobPool(),
    log: strictLog().log,
    release: '',
    broadcast(connections: readonly Connection[], ...message: Parameters<Connection['send']>) {
      for (const connection of connections) connection.send(...message)
    },
  }
  let rooms = new Rooms(services, capacity)
  const { id, access } = await rooms.maker.create('')
  let closing: Promise<void> | undefined
  const close = () => {
    closing ??= rooms.close().then(() => store.close())
    return closing
  }
  onTestFinished(close)

  /** One client's way to the server. Like TCP, it delays but never reorders, and loses what is on it when it is cut. */
  function createLine({ roundTripMs = 0, jitterMs = 0, tamper = (_, payload) => payload, repeats }: LineOptions) {
    const line = {
      traffic: [] as [name: string, ...args: unknown[]][],
      /** While false, attempts to reconnect fail. */
      online: true,
      /** Nothing gets through, in either direction, before this time. */
      stalledUntil: 0,
      cut: () => {},
      /** Cuts the line until `online` is set again. */
      goOffline() {
        line.online = false
        line.cut()
      },
    }
    const carrier = (isUp: () => boolean) => {
      let lastAt = 0
      return (deliver: () => void) => {
        const delay = roundTripMs / 2 + random.below(2 * jitterMs + 1) - jitterMs
        lastAt = Math.max(lastAt, clock.now() + delay, line.stalledUntil)
        clock.after(lastAt - clock.now(), () => isUp() && deliver())
      }
    }

    const connect: Connect = (_link, handshake, listener) => {
      let closed = false
      let send: ReturnType<Connect>['send'] = () => {}
      let hangUp = (_forGood: boolean) => {}

      function dial() {
        if (closed) return
        if (!line.online) return void clock.after(RECONNECT_MS, dial)
        let up = true
        let inbox: Inbox | null = null
        const toServer = carrier(() => up)
        const toClient = carrier(() => up)
        const drop = (forGood: boolean) => {
          if (!up) return
          up = false
          inbox?.leave(forGood)
          listener.dropped()
          clock.after(RECONNECT_MS, dial)
        }
        const connection: Connection = {
          id: '',
          address: '',
          send(name, ...args) {
            const copy = structuredClone(args)
            toClient(() => {
              line.traffic.push([name, ...structuredClone(copy)])
              Reflect.apply(listener[name], listener, copy)
            })
          },
          close(reason) {
            if (reason) connection.send('dismissed', reason)
            toClient(() => drop(false))
          },
        }
        hangUp = drop
        send = (name, payload, reply) => {
          const copy = tamper(name, structuredClone(payload))
          const answer = reply && ((outcome: Parameters<typeof reply>[0]) => toClient(() => reply(outcome)))
          toServer(() => inbox?.receive(name, copy, answer && ((outcome) => answer(structuredClone(outcome)))))
          if (reply && repeats?.()) toServer(() => inbox?.receive(name, structuredClone(copy)))
        }
        toServer(async () => {
          inbox = await join(rooms, connection, tamper('handshake', { ...handshake }))
          if (!up) inbox?.leave(false)
        })
      }

      line.cut = () => hangUp(false)
      dial()
      return {
        send: (name, payload, reply) => send(name, payload, reply),
        reconnect: line.cut,
        close() {
          closed = true
          hangUp(true)
        },
      }
    }
    return { line, connect }
  }

  const sim = {
    clock,
    random,
    store,
    id,
    close,
    get rooms() {
      return rooms
    },
    /** The server's own room. */
    room: async () => (await rooms.open(id)) as Room,
    async join(via: LinkKind, options: LineOptions & JoinOptions = {}) {
      const { line, connect } = createLine(options)
      const device = createNanoEvents<{ wake(missedMs: number): void }>()
      const ownClock: Clock = {
        now: () => clock.now() + (options.skewMs ?? 0),
        after: (ms, call) => clock.after(ms, call),
        onWake: (call) => device.on('wake', call),
      }
      /** The device wakes from a sleep in which its clock stood still. */
      const wakeAfter = (missedMs: number): void => {
        options.skewMs = (options.skewMs ?? 0) - missedMs
        device.emit('wake', missedMs)
      }
      const link = formatLink({ base: 'http://simulated/', id, key: access.keys[via] })
      return Object.assign(await clock.during(joinOver(connect, ownClock, link, options)), { line, wakeAfter })
    },
    /** The host, Ada, on a maze drawn as rows of text. */
    async host(rows?: string, options: LineOptions = {}) {
      const host = await sim.join('host', { name: 'Ada', ...options })
      if (rows) expect(await clock.during(host.import(parseText(rows)))).toEqual({ ok: true })
      return host
    },
    /** All that the server holds in memory is lost. */
    async restart() {
      const old = rooms
      await old.close()
      rooms = new Rooms(services, capacity)
    },
  }
  return sim
}
