import { COMMANDS } from '@mazemates/protocol/commands'
import express, { type Express } from 'express'
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import { noSuchRoute } from '../http/api.ts'
import type { Reply } from '../room/inbox.ts'
import type { Rooms } from '../room/rooms.ts'

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10]

/** Counts only. No label comes from a client or names a room, so none can leak a secret or grow without bound. */
export class Metrics {
  readonly registry = new Registry()
  readonly slowReaders = new Counter({
    name: 'mazemates_slow_readers_total',
    help: 'Connections cut off for reading too slowly.',
    registers: [this.registry],
  })
  private readonly commands = new Counter({
    name: 'mazemates_commands_total',
    help: 'Commands answered, by outcome: ok, or the code of the refusal.',
    labelNames: ['command', 'outcome'],
    registers: [this.registry],
  })
  private readonly seconds = new Histogram({
    name: 'mazemates_command_seconds',
    help: 'From the arrival of a command to its answer, saving included.',
    labelNames: ['command'],
    buckets: SECONDS,
    registers: [this.registry],
  })

  constructor(rooms: Rooms) {
    const connections = (): number => rooms.all.reduce((sum, { audience }) => sum + audience.size, 0)
    this.gauge('mazemates_rooms', 'Rooms in memory.', () => rooms.all.length)
    this.gauge('mazemates_connections', 'Connections that are in a room.', connections)
    const { store } = rooms.services
    this.gauge('mazemates_store_up', '1 if the database answers and its disk has space.', () => Number(!store.fault))
    this.gauge('mazemates_stored_bytes', 'What all stored rooms weigh, which --disk-mb limits.', () => store.bytes)
  }

  timed(command: string, reply: Reply): Reply {
    if (!Object.hasOwn(COMMANDS, command)) return reply
    const stop = this.seconds.startTimer({ command })
    return (answer) => {
      reply(answer)
      stop()
      this.commands.inc({ command, outcome: answer.ok ? 'ok' : answer.code })
    }
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) })
  }
}

/** Metrics get a port of their own, so that no proxy in front of the game gives them out by mistake. */
export function createMetricsApp({ registry }: Metrics): Express {
  collectDefaultMetrics({ register: registry })
  return express()
    .get('/metrics', async (_request, response) => {
      response.type(registry.contentType).send(await registry.metrics())
    })
    .use(noSuchRoute)
}
