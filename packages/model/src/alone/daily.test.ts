import { expect, test } from 'vitest'
import { rateDifficulty } from '../analysis/difficulty.ts'
import { overSeeds } from '../testing/walkers.ts'
import { fingerprintOf } from './course.ts'
import { dailyCourse, longestStreak, streakOn, weekdayOf } from './daily.ts'

const MONDAY = Date.UTC(2027, 0, 4) / 86_400_000
const days = overSeeds(8 * 7, (day) => dailyCourse(MONDAY + day))

// If this fails, people on servers of different releases no longer share a daily maze.
test('the mazes of a week are fixed', () => {
  expect(days.slice(0, 7).map(fingerprintOf)).toMatchInlineSnapshot(`
    [
      "15.15.0.164.0.1loqnfs",
      "19.19.0.42.0.12y6p8t",
      "23.23.0.434.0.18xlknj",
      "25.25.0.500.1.gu79om",
      "47.47.112.2108.0.z1g7ys",
      "33.33.0.1021.0.9w4yd6",
      "37.37.0.4.1.fvwcqa",
    ]
  `)
})

test('every week gets harder from Monday to Sunday, with fog on Thursday and Sunday, and no maze comes twice', () => {
  const scores = days.map(({ puzzle }) => rateDifficulty(puzzle).score)
  for (const [day, { fog }] of days.entries()) {
    expect(weekdayOf(MONDAY + day)).toBe(day % 7)
    expect(fog).toBe(day % 7 === 3 || day % 7 === 6)
    if (day % 7 > 0) expect(scores[day]).toBeGreaterThan(scores[day - 1])
  }
  expect(new Set(days.map(fingerprintOf)).size).toBe(days.length)
})

test('a computer whose clock is before 1970 still gets a maze', () => {
  expect(weekdayOf(-4)).toBe(6)
  expect(dailyCourse(-4).fog).toBe(true)
})

test('a streak lasts through the day after its last finish, and a missed day ends it', () => {
  const finished = new Set([3, 4, 5, 6, 8, 9])
  expect([6, 7, 8, 9, 10, 11].map((day) => streakOn(day, finished))).toEqual([4, 4, 1, 2, 2, 0])
  expect([longestStreak(finished), longestStreak(new Set())]).toEqual([4, 0])
})
