import { type Course, fingerprintOf } from '@mazemates/model/alone/course'
import { checkRun, type Runner, type TimedMove } from '@mazemates/model/alone/runner'
import { DIRECTIONS, type Direction } from '@mazemates/model/direction'
import * as z from 'zod/mini'
import { StoredList } from './stored-list.ts'

/** The oldest runs are forgotten beyond this many steps in all, which is about 500 kB. */
const MOST_STEPS = 100_000

/** A run names its course by fingerprint, so it is never shown on a maze that a later release carves differently. */
export const storedRun = z.object({
  course: z.string(),
  /** A letter for each step. */
  ways: z.string().check(z.regex(/^[NESW]*$/)),
  /** For each step, the milliseconds since the one before it began. */
  waits: z.array(z.int()),
})
type StoredRun = z.infer<typeof storedRun>

export function packRun(course: Course, moves: readonly TimedMove[]): StoredRun {
  return {
    course: fingerprintOf(course),
    ways: moves.map(({ move }) => move[0]).join(''),
    waits: moves.map(({ at }, step) => at - (moves[step - 1]?.at ?? 0)),
  }
}

export function unpackRun({ ways, waits }: StoredRun): TimedMove[] {
  let at = 0
  return Array.from(ways, (letter, step) => {
    at += waits[step]
    return { move: DIRECTIONS.find((way) => way[0] === letter) as Direction, at }
  })
}

/** Newest first. */
const bestRuns = new StoredList('alone.best-runs', storedRun)

/** The fastest run that this browser has finished on this course. */
export function bestRunOn(course: Course): Runner | null {
  const fingerprint = fingerprintOf(course)
  const stored = bestRuns.read().find((run) => run.course === fingerprint)
  const checked = stored && checkRun(course.puzzle, unpackRun(stored))
  return checked?.ok ? checked.run : null
}

export function keepIfBest(course: Course, { moves, time }: Runner): void {
  if (time >= (bestRunOn(course)?.time ?? Number.POSITIVE_INFINITY) || moves.length > MOST_STEPS) return
  const best = packRun(course, moves)
  bestRuns.change((runs) => {
    let steps = 0
    return [best, ...runs.filter((run) => run.course !== best.course)].filter(({ ways }) => {
      steps += ways.length
      return steps <= MOST_STEPS
    })
  })
}
