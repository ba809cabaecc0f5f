import { bundleOf, Child } from '../harness/child.ts'
import { type Server, startMazemates, startServer } from '../harness/server.ts'
import type { Load, Walk } from './load.child.ts'

const COLYSEUS_NODE = 22

export interface System {
  readonly name: string
  /** What its two files in peers/ begin with. */
  readonly peer?: string
}

export const MAZEMATES: System = { name: 'Mazemates' }
export const COLYSEUS: System = { name: 'Colyseus', peer: 'colyseus' }
export const SOCKET_IO: System = { name: 'plain Socket.IO', peer: 'socket-io' }

/** Whether Colyseus runs on this Node. Both servers must run on the same one. */
export function canRunColyseus(): boolean {
  return Number.parseInt(process.versions.node, 10) >= COLYSEUS_NODE
}

/** Stands in for the rows of a peer that was left out. */
export const NO_COLYSEUS = `not run: it needs Node ${COLYSEUS_NODE} or newer`

export interface Sample extends Walk {
  readonly cpuMicros: number
  /** Written by the server, framing and pings included, for each move and each player in the room. */
  readonly bytesEach: number
}

/** A server, and the load generator for it in another process. */
export class Rig {
  private size = 0

  private constructor(
    readonly server: Server,
    private readonly load: Child<Load>,
  ) {}

  static async start({ peer }: System): Promise<Rig> {
    const server = await (peer ? startServer(bundleOf(`${peer}-server`)) : startMazemates())
    return new Rig(server, new Child(bundleOf('load.child'), peer ? [server.url, `${peer}-game`] : [server.url]))
  }

  use(rooms: number, size: number): Promise<void> {
    this.size = size
    return this.load.call('use', rooms, size)
  }

  async walk(seconds: number, leadSeconds: number = 0): Promise<Sample> {
    const before = await this.server.probe.call('usage')
    const walk = await this.load.call('walk', seconds, leadSeconds)
    const after = await this.server.probe.call('usage')
    const bytesEach = (after.bytes - before.bytes) / walk.moves / this.size
    return { ...walk, cpuMicros: after.cpuMicros - before.cpuMicros, bytesEach }
  }

  async stop(): Promise<void> {
    await this.load.stop()
    await this.server.stop()
  }
}

export function complete(sample: Sample): Sample {
  if (sample.missing > 0) throw new Error(`${sample.missing} deliveries of a move never came.`)
  return sample
}

/** In percent of a core. Near 100, the load generator adds delay of its own. */
export function generatorLoadOf({ generatorCpuMicros, elapsedMs }: Sample): number {
  return generatorCpuMicros / elapsedMs / 10
}
