import { type Course, fingerprintOf } from '@mazemates/model/alone/course'
import { dailyCourse } from '@mazemates/model/alone/daily'
import { dayOf, isoDate } from './calendar.ts'
import { resultOn } from './results.ts'

/** For a link or a printed page, which outlives the day. */
export function titleOfDay(day: number): string {
  return `Daily ${isoDate(day)}`
}

/** Today, if this is today's daily maze and it is still to do. Otherwise null. */
export function dayAtStake(course: Course, title: string | undefined, now: Date): number | null {
  const today = dayOf(now)
  // The title is asked first, which saves carving the day's maze for every other link.
  const isTodays = title === titleOfDay(today) && fingerprintOf(course) === fingerprintOf(dailyCourse(today))
  return isTodays && !resultOn(today) ? today : null
}
