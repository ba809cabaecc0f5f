/** Time is passed in, so that tests control it. */
export interface Clock {
  /** Milliseconds since 1970. It never runs backwards. */
  now(): number
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void
}

const origin = performance.timeOrigin

export const systemClock: Clock = {
  now: (): number => origin + performance.now(),
  after(ms: number, call: () => void): () => void {
    const timer = setTimeout(call, Math.max(0, Math.ceil(ms)))
    return (): void => clearTimeout(timer)
  },
}
