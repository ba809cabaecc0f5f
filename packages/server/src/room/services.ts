import type { Refusal } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import type { ServerMessages } from '@mazemates/protocol/messages'
import type { Logger } from 'pino'
import type { JobPool } from '../jobs/job-pool.ts'
import type { Store } from '../store/store.ts'

export type Send = <Name extends keyof ServerMessages>(name: Name, ...args: Parameters<ServerMessages[Name]>) => void

/** All that a room knows of a socket. */
export interface Link {
  /** Where it comes from, for limits. */
  readonly address: string
  readonly send: Send
  /** Whether it gets the room's shared packets. */
  hearShared(hears: boolean): void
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
  /** Sends one packet to every link that hears this room's shared ones. */
  shared(roomId: string): Send
}
