import { FLOOR_MS } from '@mazemates/model/step'
import { MAX_LAG_MS } from '@mazemates/protocol/moves'
import { expect, test } from 'vitest'
import { east, placingOf, run, shortestWay, whenResults } from '../testing/racing.ts'
import { type LineOptions, simulation } from '../testing/simulation.ts'

const corridor = (steps: number) => `S${'.'.repeat(steps - 1)}G`

const rewriteTime = (change: (time: number) => number): LineOptions['tamper'] => {
  return (name, payload) =>
    name === 'move' ? { ...payload, time: change((payload as { time: number }).time) } : payload
}

test.each([false, true])(
  'the same inputs at 20 and 200 ms finish within a step, and never snap back (fog: %s)',
  async (fog) => {
    for (const seed of [1, 2, 3]) {
      const sim = await simulation(seed)
      const near = await sim.host(undefined, { roundTripMs: 20, jitterMs: 5, skewMs: 86_400_000 })
      const far = await sim.join('play', { roundTripMs: 200, jitterMs: 50, skewMs: -7777 })
      await sim.clock.during(near.race.start({ fog, difficulty: 'easy' }))
      const { puzzle } = (await sim.room()).state.race.round?.maze ?? expect.unreachable()
      const way = shortestWay(puzzle)

      const shown: number[] = []
      far.on('explorers', () => {
        const cell = far.phase === 'racing' && far.explorer && puzzle.maze.indexOf(far.explorer.position)
        if (typeof cell === 'number' && cell !== shown.at(-1)) shown.push(cell)
      })
      await sim.clock.during(Promise.all([run(near, way), run(far, way), whenResults(near, far)]))

      const [nearTime, farTime] = [near, far].map((room) => placingOf(room)?.time ?? Number.NaN)
      expect(Math.abs(farTime - nearTime)).toBeLessThanOrEqual(FLOOR_MS)
      expect(Math.min(nearTime, farTime)).toBeGreaterThanOrEqual(way.length * FLOOR_MS)
      // On a shortest trail, any cell shown twice would be a snap back.
      expect(shown.length).toBeGreaterThanOrEqual(way.length)
      expect(new Set(shown).size).toBe(shown.length)
    }
  },
)

test('the countdown ends at the same moment on a near screen and a far one, whatever their own clocks say', async () => {
  const sim = await simulation()
  const near = await sim.host(undefined, { roundTripMs: 20, jitterMs: 5, skewMs: 3_600_000 })
  const far = await sim.join('play', { roundTripMs: 200, jitterMs: 50, skewMs: -12_345 })
  await sim.clock.advance(2000)
  await sim.clock.during(near.race.start())
  const wentAt = (room: typeof near) => room.until(() => room.phase === 'racing').then(() => sim.clock.now())
  const times = await sim.clock.during(Promise.all([wentAt(near), wentAt(far)]))
  const startsAt = near.race.round?.startsAt ?? Number.NaN
  expect(Math.abs(times[0] - startsAt)).toBeLessThanOrEqual(5)
  expect(Math.abs(times[1] - startsAt)).toBeLessThanOrEqual(50)
})

test.each([
  ['says that every step was made at the start', () => 0],
  ['dates every step a second early', (time: number) => time - 1000],
  ['dates every step in the future', (time: number) => time + 5000],
])('a client that %s gains at most the stated bound, however often it pauses', async (_, lie) => {
  const sim = await simulation()
  const honest = await sim.host(corridor(30))
  const liar = await sim.join('play', { tamper: rewriteTime(lie) })
  await sim.clock.during(honest.race.start({ maze: 'built' }))
  const dawdle = async (room: typeof honest) => {
    for (let leg = 0; leg < 10; leg++) {
      await run(room, east(3))
      await new Promise<void>((resume) => sim.clock.after(700, resume))
    }
  }
  await sim.clock.during(Promise.all([dawdle(honest), dawdle(liar), whenResults(honest, liar)]))
  const gain = (placingOf(honest)?.time ?? Number.NaN) - (placingOf(liar)?.time ?? Number.NaN)
  expect(gain).toBe(lie(1000) < 1000 ? MAX_LAG_MS : 0)
})

test('a script that sends all its moves at once is held to the top speed', async () => {
  const sim = await simulation()
  const host = await sim.host(corridor(40))
  await sim.clock.during(host.race.start({ maze: 'built' }))
  await sim.clock.during(host.until(() => host.phase === 'racing'))
  const room = await sim.room()
  const mazeId = host.race.round?.maze.id ?? 0
  for (const move of east(40)) room.walking.receive(host.me.id, { move, mazeId, time: 0 }, sim.clock.now(), () => {})

  await sim.clock.advance(950)
  expect(room.state.explorers.get(host.me.id)?.position.x).toBe(10)
  await sim.clock.during(whenResults(host))
  expect(placingOf(host)?.time).toBe(40 * FLOOR_MS)
})

test('Left, Forward, Right is as fast as the compass', async () => {
  const sim = await simulation()
  const compass = await sim.host(`
    S.##
    #..#
    ##.G`)
  const turner = await sim.join('play')
  await sim.clock.during(compass.race.start({ maze: 'built' }))
  await sim.clock.during(
    Promise.all([
      run(compass, ['EAST', 'SOUTH', 'EAST', 'SOUTH', 'EAST']),
      run(turner, ['LEFT', 'FORWARD', 'RIGHT', 'FORWARD', 'LEFT', 'FORWARD', 'RIGHT', 'FORWARD', 'LEFT', 'FORWARD']),
      whenResults(compass, turner),
    ]),
  )
  expect([placingOf(compass), placingOf(turner)]).toMatchObject([
    { time: 500, rank: 1 },
    { time: 500, rank: 1 },
  ])
})

test('a connection that stalls for a second loses time, but no step', async () => {
  const sim = await simulation()
  const host = await sim.host(corridor(30), { roundTripMs: 40 })
  await sim.clock.during(host.race.start({ maze: 'built' }))
  await sim.clock.during(run(host, east(5)))
  host.line.stalledUntil = sim.clock.now() + 1000
  await sim.clock.during(Promise.all([run(host, east(25)), whenResults(host)]))
  expect(placingOf(host)).toMatchObject({ steps: 30, time: 3000 + 1000 - MAX_LAG_MS })
  expect(host.line.traffic.map(([name]) => name)).not.toContain('move-refused')
})

test('moves made through the countdown give no head start, and one from the last round is refused', async () => {
  const sim = await simulation()
  const host = await sim.host(corridor(5))
  const room = await sim.room()
  const attempt = (mazeId: number) =>
    sim.clock.during(
      new Promise((answer) =>
        room.walking.receive(host.me.id, { move: 'EAST', mazeId, time: 0 }, sim.clock.now(), answer),
      ),
    )
  await sim.clock.during(host.race.start({ maze: 'built' }))
  const firstRound = host.race.round?.maze.id ?? 0
  expect(await attempt(firstRound)).toMatchObject({ ok: false, code: 'not-now' })

  const holdKey = async () => {
    while (host.phase !== 'results') await host.move('EAST')
  }
  await sim.clock.during(holdKey())
  expect(placingOf(host)?.time).toBe(500)

  await sim.clock.during(host.race.start({ maze: 'same' }))
  await sim.clock.during(host.until(() => host.phase === 'racing'))
  expect(await attempt(firstRound)).toMatchObject({ ok: false, code: 'stale' })
  expect(room.state.explorers.get(host.me.id)?.position).toEqual({ x: 0, y: 0 })
})
