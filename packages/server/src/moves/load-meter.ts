import type { Clock } from '@mazemates/protocol/clock'

/** Long enough that one slow task does not look like a busy server. */
const WINDOW_MS = 50
/** The share of its time that the server may work. Above it, messages start to queue. */
const MOST_BUSY = 0.8
/** A server that is this busy may need any amount more, and falls behind while it finds out. So its wait leaps. */
const FULL = 0.97
const LEAP = 3
/** About the time between two moves in a busy room of eight. A wait adds to it, and packets get that much rarer. */
const BETWEEN_MOVES_MS = 12
const MAX_BATCH_MS = 50
/** Each receiver past this many adds `GAP_MS` between a room's packets, since a packet is mostly wrapping. */
const SMALL_ROOM = 16
const GAP_MS = 0.3

/** Decides, for the whole server, how long moves wait for others to share their packet: no longer than keeps it from filling up. */
export class LoadMeter {
  private waitMs = 0
  private last: { at: number; busyMs: number }

  constructor(
    private readonly clock: Clock,
    private readonly busyMs: () => number,
  ) {
    this.last = { at: clock.now(), busyMs: busyMs() }
  }

  /** How long a message may wait, in a room that last sent at `sentAt`. */
  waitFor(receivers: number, sentAt: number): number {
    const now = this.clock.now()
    if (now - this.last.at >= WINDOW_MS) this.adjust(now)
    const forRoom = sentAt + (receivers - SMALL_ROOM) * GAP_MS - now
    return Math.min(MAX_BATCH_MS, Math.max(this.waitMs, forRoom))
  }

  /** Work goes by the packet, so the time between packets is scaled by how far the server is from `MOST_BUSY`. */
  private adjust(now: number): void {
    const busyMs = this.busyMs()
    const share = (busyMs - this.last.busyMs) / (now - this.last.at)
    const waitMs = (this.waitMs + BETWEEN_MOVES_MS) * (share >= FULL ? LEAP : share / MOST_BUSY) - BETWEEN_MOVES_MS
    this.waitMs = Math.min(MAX_BATCH_MS, Math.max(0, waitMs))
    this.last = { at: now, busyMs }
  }
}
