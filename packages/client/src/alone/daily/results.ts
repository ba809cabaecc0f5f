import { MEDALS } from '@mazemates/model/alone/medals'
import * as z from 'zod/mini'
import { StoredList } from '../stored-list.ts'

const dayResult = z.object({
  day: z.int(),
  time: z.int().check(z.nonnegative()),
  medal: z.enum(MEDALS),
  /** The cost of a cheapest trail, in percent of the run's. */
  directness: z.int().check(z.nonnegative(), z.lte(100)),
})
export type DayResult = z.infer<typeof dayResult>

/** The first finish of each day. */
export const dayResults = new StoredList('alone.days', dayResult)

export function resultOn(day: number): DayResult | undefined {
  return dayResults.entries.value.find((result) => result.day === day)
}

export function finishedDays(): Set<number> {
  return new Set(dayResults.entries.value.map(({ day }) => day))
}

/** A later finish on the same day, in this tab or another, changes nothing. */
export function keepResult(result: DayResult): void {
  dayResults.change((results) => (resultOn(result.day) ? results : [...results, result]))
}
