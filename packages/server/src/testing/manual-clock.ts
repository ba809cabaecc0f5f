import { setImmediate } from 'node:timers/promises'
import type { Clock } from '@mazemates/protocol/clock'

/** A clock that moves only when told. */
export class ManualClock implements Clock {
  private time = Date.UTC(2030, 0, 1)
  /** Soonest first, and in the order set where two are due together. */
  private timers: { at: number; call(): void }[] = []

  now() {
    return this.time
  }

  after(ms: number, call: () => void) {
    const timer = { at: this.time + Math.max(0, ms), call }
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer)
    return () => {
      this.timers = this.timers.filter((other) => other !== timer)
    }
  }

  /** Runs the timers that fall due, letting the promises that each one starts settle before the next. */
  async advance(ms: number) {
    const end = this.time + ms
    await setImmediate()
    while (this.timers[0]?.at <= end) await this.runNext()
    this.time = end
  }

  /** Lets time pass until the promise settles. */
  async during<T>(promise: Promise<T>, limitMs = 3_600_000): Promise<T> {
    const end = this.time + limitMs
    let settled = false
    const settle = () => {
      settled = true
    }
    promise.then(settle, settle)
    await setImmediate()
    while (!settled) {
      if (!(this.timers[0]?.at <= end)) throw new Error(`Still waiting after ${limitMs} ms.`)
      await this.runNext()
    }
    return promise
  }

  private async runNext() {
    const [timer] = this.timers.splice(0, 1)
    this.time = timer.at
    timer.call()
    await setImmediate()
  }
}
