import type { Answer } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import type { Transport } from './transport.ts'

const SAMPLES_KEPT = 8
const FIRST_SAMPLES = 4
const QUICK_MS = 100
const SLOW_MS = 60_000

interface Sample {
  readonly offset: number
  readonly roundTrip: number
}

/** Estimates the server's time from the quickest of the latest round trips. */
export class ServerClock {
  private samples: Sample[] = []
  private best: Sample = { offset: 0, roundTrip: 0 }
  private cancel: (() => void) | null = null
  private stopWatchingSleep: (() => void) | undefined

  constructor(private readonly local: Clock) {}

  get roundTrip(): number {
    return this.best.roundTrip
  }

  now(): number {
    return this.local.now() + this.best.offset
  }

  /** `serverTime` is a first estimate, late by the time that it took to get here. */
  start(transport: Transport, serverTime: number): void {
    this.samples = []
    this.best = { offset: serverTime - this.local.now(), roundTrip: this.best.roundTrip }
    this.stopWatchingSleep?.()
    // The time that was missed is not simply added: someone may only have set the device's date.
    this.stopWatchingSleep = this.local.onWake?.(() => {
      this.samples = []
      this.measure(transport)
    })
    this.measure(transport)
  }

  stop(): void {
    this.cancel?.()
    this.stopWatchingSleep?.()
  }

  measure(transport: Transport): void {
    this.cancel?.()
    const sentAt = this.local.now()
    transport.send('time', {}, (reply) => {
      const answer = reply as Answer<{ serverTime: number }>
      const roundTrip = this.local.now() - sentAt
      if (answer.ok) this.add({ offset: answer.serverTime - sentAt - roundTrip / 2, roundTrip })
      this.cancel?.()
      const waitMs = this.samples.length < FIRST_SAMPLES ? QUICK_MS : SLOW_MS
      this.cancel = this.local.after(waitMs, () => this.measure(transport))
    })
  }

  private add(sample: Sample): void {
    // Samples that cannot both be right mean that this device slept, and its clock with it.
    const agrees = ({ offset, roundTrip }: Sample): boolean =>
      Math.abs(offset - sample.offset) <= (roundTrip + sample.roundTrip) / 2 + 1
    this.samples = [...this.samples.filter(agrees), sample].slice(-SAMPLES_KEPT)
    this.best = this.samples.reduce((best, other) => (other.roundTrip < best.roundTrip ? other : best))
  }
}
