import type { Clock } from '@mazemates/protocol/clock'

/** How long a packet counts towards the rate. Short, so that a class that sets off at once is batched at once. */
const MEMORY_MS = 100
const MAX_BATCH_MS = 50
/** Packets a second that the server would send if it never batched. Five busy rooms of eight make 3,200. */
const IDLE_RATE = 5000
const BUSY_RATE = 20_000

/** Decides, for the whole server, how long moves wait for others to share their packet. */
export class LoadMeter {
  private readonly clock: Clock
  private countedAt: number
  private rate = 0

  constructor(clock: Clock) {
    this.clock = clock
    this.countedAt = clock.now()
  }

  /** Counts a message for this many receivers, and gives the time that it may wait. */
  add(receivers: number): number {
    const now = this.clock.now()
    this.rate = this.rate * Math.exp((this.countedAt - now) / MEMORY_MS) + (receivers * 1000) / MEMORY_MS
    this.countedAt = now
    return MAX_BATCH_MS * Math.min(1, Math.max(0, (this.rate - IDLE_RATE) / (BUSY_RATE - IDLE_RATE)))
  }
}
