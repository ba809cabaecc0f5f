import { expect, test, vi } from 'vitest'
import { systemClock } from './clock.ts'

vi.useFakeTimers()

test('a sleep is told once, with its length, and a date that is set back or blurred is not', () => {
  const sleeps: number[] = []
  const stop = systemClock.onWake((missedMs) => sleeps.push(missedMs))
  for (const jumpMs of [0, 100, -3_600_000, 90_000, 0, 800]) {
    vi.setSystemTime(Date.now() + jumpMs)
    vi.advanceTimersByTime(1000)
  }
  expect(sleeps).toEqual([90_000, 800])
  stop()
  expect(vi.getTimerCount()).toBe(0)
})
