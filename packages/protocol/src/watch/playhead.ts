/** Where a playback was at one moment, and how it moves on. Anyone with the clock can read the present step from it. */
export interface Playhead {
  readonly step: number
  /** Steps a second. It is kept while paused. */
  readonly speed: number
  readonly playing: boolean
  /** On the server's clock. */
  readonly at: number
  /** A paused playhead may run up to its step from this earlier one. A client that ignores this is there at once. */
  readonly from?: number
}

export type PlayheadChange = Partial<Omit<Playhead, 'at' | 'from'>>

export const MAX_SPEED = 100_000_000

const FASTEST_SECONDS = 3
const USUAL_SECONDS = 15
const SLOWEST_USUAL_SPEED = 10

export function stepAt({ step, speed, playing, at, from }: Playhead, length: number, now: number): number {
  const advance = Math.floor((Math.max(0, now - at) * speed) / 1000)
  return playing ? Math.min(step + advance, length) : Math.min((from ?? step) + advance, step, length)
}

export function isRunningUp(playhead: Playhead, now: number): boolean {
  return stepAt(playhead, playhead.step, now) < playhead.step
}

/** Unless the change names a step, the playhead carries on from where it is now. At the end it stops. */
export function changePlayhead(playhead: Playhead, change: PlayheadChange, length: number, now: number): Playhead {
  const reached = stepAt(playhead, length, now)
  const { step = reached, speed = playhead.speed, playing = playhead.playing && reached < length } = change
  return { step: Math.max(0, Math.min(Math.round(step), length)), speed, playing, at: Math.floor(now) }
}

/** 1, 2, 5, 10, 20 and so on, up to one that plays all of it in a few seconds. */
export function speedsFor(length: number): number[] {
  const speeds = [1, 2, 5, SLOWEST_USUAL_SPEED]
  while (speeds[speeds.length - 1] * FASTEST_SECONDS < length) speeds.push(10 * speeds[speeds.length - 3])
  return speeds
}

export function usualSpeed(length: number): number {
  return speedsFor(length).find((speed) => speed >= SLOWEST_USUAL_SPEED && speed * USUAL_SECONDS >= length) as number
}
