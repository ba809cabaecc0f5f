import type { Refusal } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import type { ServerMessages } from '@mazemates/protocol/messages'
import type { Logger } from 'pino'
import type { JobPool } from '../jobs/job-pool.ts'
import type { Store } from '../store/store.ts'

/** All that a room knows of a socket. */
export interface Connection {
  readonly id: string
  /** The client's network address, by which limits are counted. */
  readonly address: string
  send<Name extends keyof ServerMessages>(name: Name, ...args: Parameters<ServerMessages[Name]>): void
  /** With a reason, the client is told it and stays away. Without one, it reconnects. */
  close(reason?: Refusal): void
}

/** What rooms need from outside. Tests pass a clock and a network of their own. */
export interface Services {
  readonly store: Store
  readonly jobs: JobPool
  readonly clock: Clock
  readonly log: Logger
  readonly release: string
  newSeed(): number
  /** For how long the main thread has worked so far, apart from slices, and not waited. */
  busyMs(): number
  /** Sends one message to many connections, so that it is encoded only once. */
  broadcast<Name extends keyof ServerMessages>(
    connections: readonly Connection[],
    name: Name,
    ...args: Parameters<ServerMessages[Name]>
  ): void
}
