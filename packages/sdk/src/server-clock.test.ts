import { expect, test } from 'vitest'
import { simulation } from '../../server/src/testing/simulation.ts'

const ROUND_TRIP_MS = 40

async function roomWithSleeper() {
  const sim = await simulation()
  const host = await sim.host('S.....\n#####.\nG.....')
  const sleeper = await sim.join('play', { roundTripMs: ROUND_TRIP_MS })
  await sim.clock.advance(2000)
  return { sim, host, sleeper }
}

test('a device that wakes in a countdown starts with the others, and its steps count', async () => {
  const { sim, host, sleeper } = await roomWithSleeper()
  await sim.clock.during(host.race.start({ maze: 'built' }))
  await sim.clock.advance(500)
  sleeper.wakeAfter(20_000)
  expect(sim.clock.now() - sleeper.now()).toBe(20_000)
  await sim.clock.during(sleeper.until(() => sleeper.phase === 'racing'))
  expect(sleeper.now()).toBe(sim.clock.now())
  expect(sim.clock.now() - host.race.round.startsAt).toBeLessThanOrEqual(1)

  await sim.clock.during(sleeper.move('EAST'))
  expect(host.explorers.get(sleeper.me.id).position).toEqual({ x: 1, y: 0 })
})

test('a device that wakes in a playback is at the same step after one round trip', async () => {
  const { sim, host, sleeper } = await roomWithSleeper()
  await sim.clock.during(host.solve({ search: 'bfs' }))
  await sim.clock.advance(2000)
  sleeper.wakeAfter(20_000)
  expect(sleeper.watch.step).toBeLessThan(host.watch.step)
  await sim.clock.advance(ROUND_TRIP_MS)
  expect(sleeper.watch.step).toBe(host.watch.step)
})

test('an answer that was on its way as the device fell asleep does not mislead it', async () => {
  const { sim, sleeper } = await roomWithSleeper()
  sleeper.checkClock()
  await sim.clock.advance(ROUND_TRIP_MS / 2)
  sleeper.wakeAfter(20_000)
  await sim.clock.advance(1000)
  expect(sleeper.now()).toBe(sim.clock.now())
})
