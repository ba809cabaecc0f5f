import { dailyCourse } from '@mazemates/model/alone/daily'
import { checkMoves } from '@mazemates/model/alone/runner'
import { parseText } from '@mazemates/model/formats/text'
import { beforeEach, expect, test, vi } from 'vitest'

const items = new Map()
vi.stubGlobal('localStorage', {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, value) => items.set(key, value),
})
vi.stubGlobal('addEventListener', () => {})
const { firstTryOn } = await import('./first-try.ts')
const { dayAtStake, titleOfDay } = await import('./linked-day.ts')
const { dayResults, keepResult, resultOn } = await import('./results.ts')

beforeEach(() => {
  items.clear()
  dayResults.read()
})

const MONDAY = 20_822
const NOON = new Date(2027, 0, 4, 12)

test('the step onto the goal makes a try the result, and no later try replaces it', () => {
  const course = { puzzle: parseText('S.G'), fog: false }
  function keep(ways) {
    const moves = ways.split(' ').map((move, step) => ({ move, at: 100 * step }))
    firstTryOn(MONDAY, course).keep(checkMoves(course.puzzle, moves).run, 0)
    return resultOn(MONDAY)
  }
  const result = { day: MONDAY, time: 400, medal: 'gold', directness: 50 }
  expect(['EAST WEST', 'EAST WEST EAST EAST', 'EAST EAST'].map(keep)).toEqual([undefined, result, result])
})

test("only today's own maze puts the day at stake, and only until it has a result", () => {
  const [course, title] = [dailyCourse(MONDAY), titleOfDay(MONDAY)]
  expect(dayAtStake(course, title, NOON)).toBe(MONDAY)
  expect(dayAtStake(course, title, new Date(2027, 0, 5, 12))).toBeNull()
  expect(dayAtStake({ ...course, puzzle: parseText('S.G') }, title, NOON)).toBeNull()
  expect(dayAtStake({ ...course, fog: true }, title, NOON)).toBeNull()
  keepResult({ day: MONDAY, time: 9000, medal: 'silver', directness: 60 })
  expect(dayAtStake(course, title, NOON)).toBeNull()
})
