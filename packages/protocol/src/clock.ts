/** Time is passed in, so that tests control it. */
export interface Clock {
  /** Milliseconds since 1970. It never runs backwards, but it may stand still while the device sleeps. */
  now(): number
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void
  /** Calls soon after each sleep, with the time that `now` has missed. Returns a function that stops the calls. */
  onWake?(call: (missedMs: number) => void): () => void
}

const WAKE_CHECK_MS = 500
/** Browsers blur both clocks, by up to 100 ms. */
const SHORTEST_SLEEP_MS = 500

const origin = performance.timeOrigin

export const systemClock: Required<Clock> = {
  now: (): number => origin + performance.now(),
  after(ms: number, call: () => void): () => void {
    const timer = setTimeout(call, Math.max(0, Math.ceil(ms)))
    return (): void => clearTimeout(timer)
  },
  // No event tells of every sleep: a laptop's lid can close on a page that stays visible. But the date runs on.
  onWake(call: (missedMs: number) => void): () => void {
    let lead = Date.now() - performance.now()
    const timer = setInterval(() => {
      const before = lead
      lead = Date.now() - performance.now()
      if (lead - before >= SHORTEST_SLEEP_MS) call(lead - before)
    }, WAKE_CHECK_MS)
    return (): void => clearInterval(timer)
  },
}
