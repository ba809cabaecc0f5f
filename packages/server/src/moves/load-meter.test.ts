import { expect, test } from 'vitest'
import { ManualClock } from '../testing/manual-clock.ts'
import { LoadMeter } from './load-meter.ts'

const LONG_AGO = Number.NEGATIVE_INFINITY

/** How long each move may wait, when rooms of this size make this many a second between them. */
async function waits(meter, clock, { size, perSecond, seconds }) {
  const all = []
  for (let move = 0; move < perSecond * seconds; move++) {
    await clock.advance(1000 / perSecond)
    all.push(meter.add(size, LONG_AGO))
  }
  return all
}

test('five busy rooms of eight never wait', async () => {
  const clock = new ManualClock()
  expect(Math.max(...(await waits(new LoadMeter(clock), clock, { size: 8, perSecond: 400, seconds: 2 })))).toBe(0)
})

test('a class of 100 that sets off at once is batched within its first step, and no longer once it stops', async () => {
  const clock = new ManualClock()
  const meter = new LoadMeter(clock)
  await clock.advance(60_000)
  const all = await waits(meter, clock, { size: 100, perSecond: 1000, seconds: 0.2 })
  expect(all.filter((wait) => wait === 0).length).toBeLessThan(10)
  expect(new Set(all.slice(30))).toEqual(new Set([50]))
  await clock.advance(1000)
  expect(meter.add(100, LONG_AGO)).toBe(0)
})

test.each([
  { size: 8, wait: 0 },
  { size: 36, wait: 11 },
  { size: 300, wait: 50 },
])('on an idle server, a room of $size that sent a millisecond ago waits $wait ms', ({ size, wait }) => {
  const clock = new ManualClock()
  expect(new LoadMeter(clock).add(size, clock.now() - 1)).toBe(wait)
})
