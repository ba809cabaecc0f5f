import '@mazemates/model/testing/later-release'
import { missingFeatures } from '@mazemates/protocol/features'
import { expect, test } from 'vitest'
import { SITS_OUT_ROUND } from '../room/view.ts'
import { east, placingOf, run, whenResults } from '../testing/racing.ts'
import { simulation } from '../testing/simulation.ts'
import { rawClient, testServer } from '../testing/test-server.ts'

/** Makes today's SDK name no features, as release 1.0.0 did. */
const OLD = { tamper: (_name, { features: _, ...payload }) => payload }

test('a row in a table is a feature, which a client that names nothing lacks', () => {
  expect(missingFeatures()).toEqual(expect.arrayContaining(['round:fetch', 'search:newer']))
  expect(missingFeatures()).not.toContain('round:classic')
  expect(missingFeatures(['round:fetch', 'round:from-a-later-release'])).not.toContain('round:fetch')
})

test.each([false, true])('a kind decides the maze, starts, pace and finish, in fog: %s', async (fog) => {
  const sim = await simulation()
  const [host, far] = [await sim.host('S.G'), await sim.join('play', { roundTripMs: 200 })]
  await sim.clock.during(host.send('add-bot', { level: 'easy' }))
  await sim.clock.advance(1000)
  await sim.clock.during(host.race.start({ kind: 'fetch', maze: 'built', fog }))
  await sim.clock.during(far.until(() => far.phase === 'racing'))
  expect([host.explorer.position.x, far.explorer.position.x, host.puzzle.getWidth()]).toEqual([0, 4, 5])

  // Home without the star is no finish.
  const dithering = ['WEST', 'EAST', 'WEST', 'WEST', 'EAST', 'EAST']
  await sim.clock.during(Promise.all([run(host, east(4)), run(far, dithering), whenResults(host, far)]))
  expect(placingOf(host)).toMatchObject({ rank: 1, time: 4 * 150, points: 10 })
  expect(placingOf(far)).toMatchObject({ steps: 6 })
  expect(host.race.standings().find(({ bot }) => bot)).toMatchObject({ steps: 4, time: 300 + 4 * 150 })
  expect(far.race.standings()).toEqual(host.race.standings())

  await sim.restart()
  expect((await sim.room()).records.rounds).toEqual([host.race.round.results])
  expect((await sim.room()).state.race.setup.kind).toBe('fetch')
})

test('a kind decides how long a round goes on after a finish', async () => {
  const sim = await simulation()
  const [host] = [await sim.host(), await sim.join('play')]
  await sim.clock.during(host.race.start({ kind: 'fetch' }))
  await sim.clock.during(Promise.all([run(host, east(4)), whenResults(host)]))
  expect(host.race.round.endsAt - host.race.round.startsAt).toBe(4 * 150 + 2000)
})

test('a start that names no kind is Classic, and "same" does not take the maze of another kind', async () => {
  const sim = await simulation()
  const host = await sim.host()
  await sim.clock.during(host.race.start({ kind: 'fetch' }))
  await sim.clock.during(host.send('call-off-race', {}))
  await sim.clock.during(host.race.start({ maze: 'same' }))
  expect([host.race.round.kind, host.state.race.setup.kind]).toEqual(['classic', 'classic'])
  expect(host.puzzle.getWidth()).toBeGreaterThan(5)
})

test('a seat plays while any of its connections knows the kind, and stops holding the round up when none does', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const oldTab = await sim.join('play', OLD)
  const newTab = await sim.join('play', { token: oldTab.token })
  await sim.clock.during(host.race.start({ kind: 'fetch' }))
  expect(host.race.round.racers).toEqual([host.me.id, newTab.me.id])
  await sim.clock.advance(3000)
  expect([oldTab.phase, newTab.phase]).toEqual(['open', 'racing'])

  newTab.close()
  await sim.clock.during(run(host, east(4)))
  await sim.clock.advance(1000)
  expect([host.phase, host.seats[1].presence]).toEqual(['results', 'here'])
})

test('a seat that does not know the kind still holds nothing up once it loses its connection', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const oldTab = await sim.join('play', OLD)
  const newTab = await sim.join('play', { token: oldTab.token })
  await sim.clock.during(host.race.start({ kind: 'fetch' }))
  newTab.close()
  oldTab.line.online = false
  oldTab.line.cut()
  await sim.clock.during(run(host, east(4)))
  await sim.clock.advance(1000)
  expect([host.phase, host.seats[1].presence]).toEqual(['results', 'away'])
})

test('the controls of a playback do not fall to a host who sits it out', async () => {
  const sim = await simulation()
  await sim.host('S.G', OLD)
  const [leader, player] = [await sim.join('play'), await sim.join('play')]
  await sim.clock.during(leader.solve({ search: 'newer', playing: false }))
  await sim.clock.during(leader.watch.ask())
  leader.close()
  await sim.clock.advance(1)
  expect(await sim.clock.during(player.watch.takeOver())).toEqual({ ok: true })
  expect(await sim.clock.during(player.watch.reveal())).toEqual({ ok: true })
})

test('a client that sits a round out is sent none of it, and its moves are refused with the reason', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('S.G')
  await host.race.start({ kind: 'fetch' })
  const { snapshot, ask, traffic } = await rawClient(links.play)
  expect(snapshot).toMatchObject({ state: { explorers: [], race: { round: null } }, walked: [], sight: null })
  await run(host, east(3))
  await host.send('get-undo', {})
  expect(await ask('move', { move: 'EAST', mazeId: snapshot.state.built.id })).toEqual(SITS_OUT_ROUND)
  expect(traffic.slice(1).filter(([name, , events]) => name !== 'events' || events.length > 0)).toEqual([])
})

test('a connection that sat a round out is refused its runs, though another on its seat gets them', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const oldTab = await sim.join('play', OLD)
  const newTab = await sim.join('play', { token: oldTab.token })
  const runsFor = (room) => sim.clock.during(room.send('get-runs', {}))
  await sim.clock.during(host.race.start({ kind: 'minotaur', limitSeconds: 5 }))
  await sim.clock.during(whenResults(host))
  expect(await runsFor(oldTab)).toMatchObject({ ok: false, code: 'not-now' })
  expect(await runsFor(newTab)).toMatchObject({ ok: true, mazeId: host.race.round.maze.id })

  await sim.clock.during(host.race.start({ limitSeconds: 5 }))
  await sim.clock.during(whenResults(oldTab))
  expect(await runsFor(oldTab)).toMatchObject({ ok: true, mazeId: oldTab.race.round.maze.id })
})

test('Ready starts Classic when nobody here knows the kind that was played last', async () => {
  const sim = await simulation()
  const [host, old] = [await sim.host(), await sim.join('play', OLD)]
  await sim.clock.during(host.send('add-bot', { level: 'easy' }))
  await sim.clock.during(host.race.start({ kind: 'dash', limitSeconds: 5 }))
  await sim.clock.during(whenResults(host))
  await sim.clock.during(old.race.setReady())
  await sim.clock.advance(1000)
  expect(old.phase).toBe('open')
  host.close()
  await sim.clock.advance(1000)
  expect([old.phase, old.race.round?.kind, old.race.round?.racers.length]).toEqual(['countdown', 'classic', 2])
})

test("a limit for a kind that has its own lasts one round, and leaves Classic's as it was", async () => {
  const sim = await simulation()
  const host = await sim.host()
  const limits = []
  for (const options of [{ limitSeconds: 70 }, { kind: 'gems', limitSeconds: 5 }, { kind: 'gems' }, {}]) {
    await sim.clock.during(host.race.start(options))
    limits.push(host.race.round.endsAt - host.race.round.startsAt)
    await sim.clock.during(host.send('call-off-race', {}))
  }
  expect(limits).toEqual([70_000, 5000, 45_000, 70_000])
})
