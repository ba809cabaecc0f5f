import type { Clock } from './clock.ts'

/** A rate limit that allows bursts. The server refuses what goes over it, and the SDK keeps under it. */
export class TokenBucket {
  private readonly perMs: number
  private tokens: number
  private countedAt: number

  constructor(
    private readonly clock: Clock,
    perSecond: number,
    private readonly burst: number,
  ) {
    this.perMs = perSecond / 1000
    this.tokens = burst
    this.countedAt = clock.now()
  }

  take(): boolean {
    const now = this.clock.now()
    this.tokens = Math.min(this.burst, this.tokens + (now - this.countedAt) * this.perMs)
    this.countedAt = now
    if (this.tokens < 1) return false
    this.tokens--
    return true
  }
}
