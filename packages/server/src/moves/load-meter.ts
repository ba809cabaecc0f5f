import type { Clock } from '@mazemates/protocol/clock'

const WINDOW_MS = 250
const MAX_BATCH_MS = 50
/** Packets a second that the server would send if it never batched. Five busy rooms of eight make 3,200. */
const IDLE_RATE = 5000
const BUSY_RATE = 20_000

/** Decides, for the whole server, how long moves wait for others to share their packet. */
export class LoadMeter {
  private readonly clock: Clock
  private windowStart: number
  private packets = 0
  private batchMs = 0

  constructor(clock: Clock) {
    this.clock = clock
    this.windowStart = clock.now()
  }

  /** Counts a message for this many receivers, and gives the time that it may wait. */
  add(receivers: number): number {
    this.packets += receivers
    const elapsed = this.clock.now() - this.windowStart
    // A sudden crowd does not have to wait out the window.
    if (elapsed >= WINDOW_MS || this.packets > (BUSY_RATE * WINDOW_MS) / 1000) {
      const rate = (this.packets * 1000) / Math.max(elapsed, 1)
      this.batchMs = MAX_BATCH_MS * Math.min(1, Math.max(0, (rate - IDLE_RATE) / (BUSY_RATE - IDLE_RATE)))
      this.windowStart += elapsed
      this.packets = 0
    }
    return this.batchMs
  }
}
