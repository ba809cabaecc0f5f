import { expect, test } from 'vitest'
import { MAX_SPEED, speedsFor, stepAt, usualSpeed } from './playhead.ts'

test('speeds run from one step a second to the whole search in three seconds', () => {
  expect(speedsFor(0)).toEqual([1, 2, 5, 10])
  expect(speedsFor(600)).toEqual([1, 2, 5, 10, 20, 50, 100, 200])
  expect(speedsFor(6 * 2048 ** 2).at(-1)).toBeLessThan(MAX_SPEED)
})

test('the usual speed is slow enough to follow and ends within fifteen seconds', () => {
  expect([3, 600, 1_500_000].map(usualSpeed)).toEqual([10, 50, 100_000])
})

test('a clock that is a little behind never shows a step before the playhead', () => {
  expect(stepAt({ step: 4, speed: 100, playing: true, at: 1000 }, 50, 900)).toBe(4)
})
