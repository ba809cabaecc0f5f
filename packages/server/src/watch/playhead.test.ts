import { expect, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'

const CORRIDOR = `S${'.'.repeat(98)}G`

async function lesson(line = {}) {
  const sim = await simulation()
  const host = await sim.host(CORRIDOR, line)
  const spectator = await sim.join('watch', { roundTripMs: 80, skewMs: 3_600_000 })
  await sim.clock.advance(2000)
  await sim.clock.during(host.solve({ speed: 10 }))
  return { sim, clock: sim.clock, host, spectator }
}

test('a tab that looks away, with a wrong clock, finds the current step with no message to replay', async () => {
  const { clock, host, spectator } = await lesson()
  await clock.advance(100)
  const heard = spectator.line.traffic.length
  await clock.advance(4950)
  expect([host.watch.step, spectator.watch.step]).toEqual([50, 50])
  expect(spectator.line.traffic).toHaveLength(heard)
})

test('someone who was cut off while the speed changed comes back to the current step', async () => {
  const { clock, host, spectator } = await lesson()
  spectator.line.online = false
  spectator.line.cut()
  await clock.advance(1000)
  await clock.during(host.watch.setSpeed(2))
  spectator.line.online = true
  await clock.advance(5250)
  expect([host.watch.step, spectator.watch.step]).toEqual([20, 20])
})

test('a playback stops at its end, stays there when the speed changes, and plays again from the start', async () => {
  const { clock, host } = await lesson()
  await clock.advance(60_000)
  await clock.during(host.watch.setSpeed(5))
  expect([host.watch.step, host.watch.isPlaying]).toEqual([300, false])
  await clock.during(host.watch.play())
  await clock.advance(1000)
  expect(host.watch.step).toBe(5)
})

test('on a slow line, pause holds the very step that the leader saw', async () => {
  const { clock, host, spectator } = await lesson({ roundTripMs: 600 })
  await clock.advance(750)
  const paused = host.watch.pause()
  expect([host.watch.step, host.watch.isPlaying]).toEqual([10, false])
  await clock.during(paused)
  expect([host.watch.step, spectator.watch.step]).toEqual([10, 10])
})

test('a drag shows at once, and the room gets only its first and latest steps', async () => {
  const { clock, host, spectator } = await lesson({ roundTripMs: 200 })
  const heard = []
  spectator.on('event', ({ playhead }) => playhead && heard.push(playhead.step))
  for (let step = 1; step < 200; step++) void host.watch.seek(step)
  const last = host.watch.stepBy(1)
  expect(host.watch.step).toBe(200)
  expect(await clock.during(last)).toEqual({ ok: true })
  expect(heard).toEqual([1, 200])
})

test('a spectator scrubs alone without moving the room, and comes back to where it has got to', async () => {
  const { clock, host, spectator } = await lesson()
  await clock.advance(100)
  await spectator.watch.seek(250)
  await clock.advance(1950)
  expect([spectator.watch.isAlone, spectator.watch.step, host.watch.step]).toEqual([true, 250, 20])
  spectator.watch.rejoin()
  expect([spectator.watch.isAlone, spectator.watch.step]).toEqual([false, 20])
})

test('a question brings back those who scrub alone, and they cannot look ahead', async () => {
  const { clock, host, spectator } = await lesson()
  await clock.advance(1000)
  await spectator.watch.seek(250)
  await clock.during(host.watch.ask())
  await clock.advance(100)
  expect(await spectator.watch.stepBy(5)).toMatchObject({ ok: false, code: 'not-now' })
  expect([spectator.watch.isAlone, spectator.watch.step]).toEqual([false, 10])
})

test('a player can pick up the controls of a leader who has lost the connection', async () => {
  const { sim, clock, host } = await lesson()
  const player = await sim.join('play')
  host.line.online = false
  host.line.cut()
  await clock.during(player.until(() => !player.watch.whyNotTakeOver()))
  expect(await clock.during(player.watch.takeOver())).toEqual({ ok: true })
  expect(player.watch.isLeading).toBe(true)
})

test('a step or a speed that is no number is refused, and one past the end goes to the end', async () => {
  const { clock, host } = await lesson()
  expect(await host.watch.seek(Number.NaN)).toMatchObject({ ok: false, code: 'malformed' })
  expect(await host.watch.setSpeed(0)).toMatchObject({ ok: false, code: 'malformed' })
  await clock.during(host.watch.seek(Infinity))
  expect(host.watch.playback.playhead.step).toBe(300)
})
