/** Top speed is ten cells a second for everyone. Turning and bumping take no time. */
export const STEP_MS = 100

/**
 * How far before its arrival a step may be dated. Delay up to this costs a racer nothing, and so it is also
 * the most that a client gains, over a whole race, by lying about time.
 */
export const MAX_LAG_MS = 250

/** When a step counts as begun, from when its sender says it was and when it arrived. */
export function stepTime(claimed: number, arrived: number, nextStepAt: number): number {
  return Math.max(Math.min(claimed, arrived), arrived - MAX_LAG_MS, nextStepAt)
}
