import { type Course, fingerprintOf } from '@mazemates/model/alone/course'
import { medalFor, targetsOf } from '@mazemates/model/alone/medals'
import { checkMoves } from '@mazemates/model/alone/runner'
import * as z from 'zod/mini'
import { StoredList } from '../stored-list.ts'
import { packRun, storedRun, unpackRun } from '../stored-runs.ts'
import type { CountedTry } from '../use-tries.ts'
import { dayOf } from './calendar.ts'
import { keepResult, resultOn } from './results.ts'

/** After midnight, a reload goes back to yesterday's maze if it was begun this lately and is not finished. */
const LATE_FINISH_MS = 3_600_000

/** The tries that count, for the last day or two. `startsAt` is in milliseconds since 1970. */
const firstTries = new StoredList('alone.first-tries', z.object({ day: z.int(), startsAt: z.int(), run: storedRun }))

export function dayToPlay(now: Date): number {
  const today = dayOf(now)
  const late = firstTries.read().find(({ day }) => day === today - 1 && !resultOn(day))
  return late && now.getTime() - late.startsAt < LATE_FINISH_MS ? late.day : today
}

export function firstTryOn(day: number, course: Course): CountedTry {
  const fingerprint = fingerprintOf(course)
  return {
    recall(): ReturnType<CountedTry['recall']> {
      const kept = firstTries.read().find((other) => other.day === day && other.run.course === fingerprint)
      const checked = kept && checkMoves(course.puzzle, unpackRun(kept.run))
      return kept && checked?.ok ? { run: checked.run, startsIn: kept.startsAt - Date.now() } : null
    },

    keep({ moves, time, cost, hasFinished }, startsIn): void {
      if (resultOn(day)) return
      const kept = { day, startsAt: Math.round(Date.now() + startsIn), run: packRun(course, moves) }
      firstTries.change((tries) => [...tries.filter((other) => Math.abs(other.day - day) === 1), kept])
      if (!hasFinished) return
      const targets = targetsOf(course)
      keepResult({ day, time, medal: medalFor(cost, targets), directness: Math.floor((100 * targets.cheapest) / cost) })
    },
  }
}
