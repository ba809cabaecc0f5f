/** A step made within this long of when it was due is timed from then, so late timers and turns cost no speed. */
const SLACK_MS = 60

/** The wait after a turn or a bump, which keeps a program that only turns within the rate limit. Two fit in the slack. */
export const TURN_MS = 15

/** The time from which a step counts, if it is made now and the one before it ended at `dueAt`. */
export function dateStep(now: number, dueAt: number): number {
  return Math.abs(now - dueAt) <= SLACK_MS ? dueAt : Math.floor(now)
}
