import type { Refusal } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import type { ServerMessages, Tick } from '@mazemates/protocol/messages'
import type { Logger } from 'pino'
import type { JobPool } from '../jobs/job-pool.ts'
import type { Store } from '../store/store.ts'

/** All that a room knows of a socket. */
export interface Link {
  /** Where it comes from, for limits. */
  readonly address: string
  send<Name extends keyof ServerMessages>(name: Name, ...args: Parameters<ServerMessages[Name]>): void
  /** Like `send`, but the same tick is encoded once for all the links that it goes to. */
  sendTick(tick: Tick): void
  /** With a reason, the client is told it and stays away. Without one, it reconnects. */
  close(reason?: Refusal): void
}

/** What rooms need from outside. Tests pass a clock of their own. */
export interface Services {
  readonly store: Store
  readonly jobs: JobPool
  readonly clock: Clock
  readonly log: Logger
  readonly release: string
  newSeed(): number
}
