import type { Clock } from '@mazemates/protocol/clock'

/** How long a packet counts towards the rate. Short, so that a class that sets off at once is batched at once. */
const MEMORY_MS = 100
const MAX_BATCH_MS = 50
/** Packets a second that the server would send if it never batched. Five busy rooms of eight make 3,200. */
const IDLE_RATE = 5000
const BUSY_RATE = 20_000
/** Each receiver past this many adds `GAP_MS` between a room's packets, so that a big room cannot flood the server. */
const SMALL_ROOM = 16
const GAP_MS = 0.6

/** Decides, for the whole server, how long moves wait for others to share their packet. */
export class LoadMeter {
  private countedAt: number
  private rate = 0

  constructor(private readonly clock: Clock) {
    this.countedAt = clock.now()
  }

  /** Counts a message for a room that last sent at `sentAt`, and returns how long it may wait. */
  add(receivers: number, sentAt: number): number {
    const now = this.clock.now()
    this.rate = this.rate * Math.exp((this.countedAt - now) / MEMORY_MS) + (receivers * 1000) / MEMORY_MS
    this.countedAt = now
    const forServer = (MAX_BATCH_MS * (this.rate - IDLE_RATE)) / (BUSY_RATE - IDLE_RATE)
    const forRoom = sentAt + (receivers - SMALL_ROOM) * GAP_MS - now
    return Math.min(MAX_BATCH_MS, Math.max(0, forServer, forRoom))
  }
}
