import { expect, test } from 'vitest'
import { ManualClock } from '../testing/manual-clock.ts'
import { LoadMeter } from './load-meter.ts'

const LONG_AGO = Number.NEGATIVE_INFINITY
const STEP_MS = 10

/** A server whose busy time the test decides. */
function meteredServer() {
  const clock = new ManualClock()
  let busyMs = 0
  let wait = 0
  const meter = new LoadMeter(clock, () => busyMs)
  return {
    clock,
    meter,
    /** A small room moves all the while. `shareAt` says how busy the server is at a wait. Gives every wait. */
    async run(ms: number, shareAt: (wait: number) => number) {
      const waits = []
      for (let passed = 0; passed < ms; passed += STEP_MS) {
        busyMs += STEP_MS * Math.min(1, shareAt(wait))
        await clock.advance(STEP_MS)
        wait = meter.waitFor(8, LONG_AGO)
        waits.push(wait)
      }
      return waits
    },
  }
}

test('no move waits while a quarter of the time is idle', async () => {
  expect(new Set(await meteredServer().run(2000, () => 0.75))).toEqual(new Set([0]))
})

test('one slow task on an idle server holds up no later move', async () => {
  const server = meteredServer()
  const waits = [...(await server.run(30, () => 1)), ...(await server.run(500, () => 0.05))]
  expect(new Set(waits)).toEqual(new Set([0]))
})

test('a server that batching can relieve settles on the shortest wait that does', async () => {
  // Without batching it would need 130% of its time. At a wait of 12 ms it sends half the packets, and needs 80%.
  const waits = await meteredServer().run(3000, (wait) => 0.3 + 12 / (12 + wait))
  for (const wait of waits.slice(-50)) expect(wait).toBeCloseTo(12, 1)
})

test('a server that stays full reaches the longest wait within a tenth of a second, and none once it has rested', async () => {
  const server = meteredServer()
  expect((await server.run(100, () => 1)).at(-1)).toBe(50)
  expect(Math.max(...(await server.run(5000, () => 1)))).toBe(50)
  await server.clock.advance(1000)
  expect(server.meter.waitFor(8, LONG_AGO)).toBe(0)
})

test.each([
  { size: 8, wait: 0 },
  { size: 36, wait: 5 },
  { size: 100, wait: 24.2 },
  { size: 300, wait: 50 },
])('on an idle server, a room of $size that sent a millisecond ago waits $wait ms', ({ size, wait }) => {
  const { clock, meter } = meteredServer()
  expect(meter.waitFor(size, clock.now() - 1)).toBeCloseTo(wait)
})
