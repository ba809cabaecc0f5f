import { type MazeStyle, puzzleScoring } from '../generators/rated-puzzle.ts'
import type { ShapeName } from '../shapes/built-in.ts'
import type { Course } from './course.ts'

// A day is a calendar date, counted from 1 January 1970. It has no time zone, and every day is one more than the last.

const THURSDAY = 3

interface Weekday extends MazeStyle {
  /** The least difficulty score. The most is a tenth more. */
  readonly score: number
  readonly fog?: true
  readonly isShaped?: true
}

/** From Monday. */
const WEEK: readonly Weekday[] = [
  { score: 110, generator: 'kruskal' },
  { score: 170, generator: 'wilson' },
  { score: 240, generator: 'loops', terrain: true },
  { score: 290, generator: 'kruskal', fog: true },
  { score: 420, generator: 'wilson', isShaped: true },
  { score: 560, generator: 'loops', terrain: true },
  { score: 660, generator: 'kruskal', fog: true },
]
/** One a week, in turn. */
const SHAPES: readonly ShapeName[] = ['heart', 'house', 'circle', 'ghost']

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: number): number {
  return (((day + THURSDAY) % WEEK.length) + WEEK.length) % WEEK.length
}

export function dailyCourse(day: number): Course {
  const { score, fog = false, isShaped, ...style } = WEEK[weekdayOf(day)]
  const shape = isShaped && SHAPES[Math.floor(day / WEEK.length) % SHAPES.length]
  return { puzzle: puzzleScoring({ ...style, shape }, score, score + score / 10, day), fog }
}

/** How many days in a row have been finished, up to this one. A streak lives on while today's maze is still to do. */
export function streakOn(day: number, finished: ReadonlySet<number>): number {
  const last = finished.has(day) ? day : day - 1
  let streak = 0
  while (finished.has(last - streak)) streak++
  return streak
}

export function longestStreak(finished: ReadonlySet<number>): number {
  const lastDays = [...finished].filter((day) => !finished.has(day + 1))
  return Math.max(0, ...lastDays.map((day) => streakOn(day, finished)))
}
