import { rateDifficulty } from '@mazemates/model/analysis/difficulty'
import { toText } from '@mazemates/model/formats/text'
import { BOT_LEVELS } from '@mazemates/model/race/bots'
import { FLOOR_MS } from '@mazemates/model/step'
import { expect, test } from 'vitest'
import { HOST_WAIT_MS } from '../people/presence.ts'
import { east, placingOf, run, shortestWay, whenResults } from '../testing/racing.ts'
import { simulation } from '../testing/simulation.ts'

const TRACK = `
  S....G
  .#####`

async function lobby(players: number) {
  const sim = await simulation()
  const host = await sim.host(TRACK)
  await sim.clock.during(host.send('set-race', { maze: 'built' }))
  const others = []
  for (let count = 0; count < players; count++) others.push(await sim.join('play', { name: `P${count + 1}` }))
  return { sim, host, others, wait: <T>(promise: Promise<T>) => sim.clock.during(promise) }
}

test('the race starts by itself once everyone present is ready', async () => {
  const { sim, host, others, wait } = await lobby(2)
  await sim.join('watch')
  await wait(host.race.setReady())
  await wait(others[0].race.setReady())
  await sim.clock.advance(10_000)
  expect(host.phase).toBe('open')
  await wait(others[1].race.setReady())
  await wait(host.until(() => host.phase === 'countdown'))
  expect(host.race.round?.racers).toEqual([host, ...others].map(({ me }) => me.id))
  expect(host.state.race.ready).toEqual([])
})

test('a race does not start without a host who is only reloading, nor wait for ever for one who has gone', async () => {
  const { sim, host, others, wait } = await lobby(1)
  host.line.goOffline()
  await wait(others[0].race.setReady())
  expect(await wait(others[0].race.start())).toMatchObject({ code: 'not-ready' })
  await sim.clock.advance(5000)
  host.line.online = true
  await sim.clock.advance(HOST_WAIT_MS)
  expect([host.status, host.phase]).toEqual(['connected', 'open'])

  host.line.goOffline()
  await sim.clock.advance(HOST_WAIT_MS + 1)
  expect(others[0].phase).toBe('countdown')
})

test('two Rematches at once leave no Ready behind to skip the next podium', async () => {
  const sim = await simulation()
  const [host, slow] = [await sim.host(TRACK), await sim.join('play', { roundTripMs: 400 })]
  await sim.clock.during(host.send('set-race', { maze: 'built' }))
  const [, late] = await sim.clock.during(Promise.all([host.race.start(), slow.race.setReady()]))
  expect(late).toMatchObject({ code: 'stale' })
  await sim.clock.during(Promise.all([run(host, east(5)), run(slow, east(5)), whenResults(host)]))
  await sim.clock.during(host.race.setReady())
  await sim.clock.advance(10_000)
  expect([host.phase, host.state.race.ready]).toEqual(['results', [host.me.id]])
})

test('the results follow the last finish, however busy the room is', async () => {
  const { sim, host, wait } = await lobby(0)
  const fidget = await sim.join('watch')
  await wait(host.race.start())
  await wait(run(host, east(5)))
  for (let press = 0; press < 6; press++) {
    await wait(fidget.send('set-profile', { name: `Fidget ${press}` }))
    await sim.clock.advance(300)
  }
  expect(host.phase).toBe('results')
})

test('only the host may start without the slow ones, taking them along or leaving them out', async () => {
  const { host, others, wait } = await lobby(2)
  await wait(others[0].race.setReady())
  expect(await wait(others[0].race.start())).toMatchObject({ code: 'not-ready' })
  await wait(host.race.start({ onlyReady: true }))
  expect(host.race.round?.racers).toEqual([others[0].me.id])
  await wait(host.send('call-off-race', {}))
  await wait(host.race.start())
  expect(host.race.round?.racers).toHaveLength(3)
})

test('under "Only I lead" ready players do not start a race while the host is out', async () => {
  const { sim, host, others, wait } = await lobby(1)
  await wait(host.send('set-settings', { onlyHostLeads: true }))
  host.line.online = false
  host.line.cut()
  await wait(others[0].race.setReady())
  await sim.clock.advance(10_000)
  expect(others[0].phase).toBe('open')
})

test.each([
  ['.....G', 'no-start'],
  ['S.....', 'no-goal'],
  ['S..#.G', 'no-trail'],
])('a race on %s is refused as %s', async (rows, code) => {
  const sim = await simulation()
  const host = await sim.host(rows)
  expect(await sim.clock.during(host.race.start({ maze: 'built' }))).toMatchObject({ ok: false, code })
  expect(host.phase).toBe('open')
})

test('the maze is locked from the countdown to the results', async () => {
  const { host, wait } = await lobby(0)
  const tryAll = () =>
    wait(
      Promise.all([
        host.edit({ tool: 'fill', cells: [{ x: 0, y: 1 }] }),
        host.reset(),
        host.solve(),
        host.race.start(),
      ]),
    )
  await wait(host.race.start())
  for (const answer of await tryAll()) expect(answer).toMatchObject({ code: 'racing' })
  await wait(run(host, east(1)))
  for (const answer of await tryAll()) expect(answer).toMatchObject({ code: 'racing' })
  await wait(Promise.all([run(host, east(4)), whenResults(host)]))
  expect(await wait(host.solve())).toMatchObject({ ok: true, steps: 5 })
})

test('when one idles, one leaves and two arrive together, the race ends on its timer with a shared rank', async () => {
  const { sim, host, others, wait } = await lobby(4)
  const [twin, wanderer, leaver] = others
  await wait(host.race.start({ graceSeconds: 10 }))
  await wait(
    Promise.all([
      run(host, east(5)),
      run(twin, east(5)),
      run(wanderer, ['SOUTH', 'NORTH', 'EAST', 'EAST', 'EAST']),
      run(leaver, east(1)).then(() => leaver.close()),
    ]),
  )
  expect(host.race.standings().map(({ rank, left }) => [rank, left])).toEqual([
    [1, 0],
    [1, 0],
    [3, 2],
    [4, 4],
    [5, 5],
  ])
  await sim.clock.advance(9900)
  expect(host.phase).toBe('racing')
  await wait(whenResults(host))
  expect(host.race.standings()).toMatchObject([
    { name: 'Ada', rank: 1, time: 500, steps: 5, wasted: 0, points: 10 },
    { name: 'P1', rank: 1, time: 500, steps: 5, wasted: 0, points: 10 },
    { name: 'P2', rank: 3, time: null, left: 2, steps: 5, wasted: 2, points: 0 },
    { name: 'P3', rank: 4, time: null, left: 4 },
    { name: 'P4', rank: 5, time: null, left: 5, steps: 0 },
  ])
})

test('a racer who ends in a wrong turn has wasted its steps, and not the way back too', async () => {
  const { host, wait } = await lobby(0)
  await wait(host.race.start({ limitSeconds: 30 }))
  await wait(run(host, ['SOUTH']))
  await wait(whenResults(host))
  expect(host.race.standings()).toMatchObject([{ left: 6, steps: 1, wasted: 1 }])
})

test('a race that nobody finishes ends at its limit', async () => {
  const { sim, host, wait } = await lobby(0)
  await wait(host.race.start({ limitSeconds: 20 }))
  await sim.clock.advance(3000 + 19_900)
  expect(host.phase).toBe('racing')
  await sim.clock.advance(500)
  expect(placingOf(host)).toMatchObject({ time: null, points: 0 })
})

test('a fresh maze has the difficulty asked for, and leaves the built one as it was', async () => {
  const { host, wait } = await lobby(0)
  const built = toText(host.puzzle)
  await wait(host.race.start({ maze: 'fresh', difficulty: 'easy' }))
  const fresh = toText(host.puzzle)
  expect(rateDifficulty(host.puzzle)?.difficulty).toBe('easy')
  await wait(Promise.all([run(host, shortestWay(host.puzzle)), whenResults(host)]))
  expect(toText(host.puzzle)).toBe(built)

  await wait(host.race.start({ maze: 'same' }))
  expect(toText(host.puzzle)).toBe(fresh)
  expect(host.state.race.setup.maze).toBe('fresh')
  await wait(host.send('call-off-race', {}))
  expect(toText(host.puzzle)).toBe(built)
  await wait(host.race.start({ maze: 'fresh' }))
  expect(toText(host.puzzle)).not.toBe(fresh)
})

test('a latecomer watches, and is in the next round', async () => {
  const { sim, host, wait } = await lobby(0)
  await wait(host.race.start())
  await wait(run(host, east(2)))
  const late = await sim.join('play')
  expect(late.explorer).toBeNull()
  expect(late.whyNot('move')).toMatchObject({ code: 'racing' })
  expect(late.state.explorers.get(host.me.id)?.position).toEqual({ x: 2, y: 0 })
  await wait(Promise.all([run(host, east(3)), whenResults(host, late)]))
  await wait(host.race.start())
  expect(host.race.round?.racers).toContain(late.me.id)
})

test('a racer who reloads at any point has the same seat, place and score', async () => {
  const { sim, host, others, wait } = await lobby(1)
  let [racer] = others
  const reload = async () => {
    const before = { me: racer.me, explorer: racer.explorer, phase: racer.phase, walked: racer.race.walked }
    racer.line.online = false
    racer.line.cut()
    racer = await sim.join('play', { token: racer.token })
    expect({ me: racer.me, explorer: racer.explorer, phase: racer.phase, walked: racer.race.walked }).toEqual(before)
    expect(racer.state.seats).toHaveLength(2)
  }
  await reload()
  await wait(host.race.start({ graceSeconds: 1 }))
  await sim.clock.advance(100)
  await reload()
  await wait(run(racer, east(3)))
  await reload()
  await wait(Promise.all([run(racer, east(2)), whenResults(racer)]))
  await reload()
  expect(racer.me.points).toBe(10)
})

test('points add up over rounds and outlast a restart, which calls off the race under way', async () => {
  const { sim, host, others, wait } = await lobby(1)
  await wait(host.send('set-profile', { name: '=SUM(A1), "Zoë"' }))
  for (const [first, second] of [
    [host, others[0]],
    [host, others[0]],
    [others[0], host],
  ]) {
    await wait(host.race.start())
    await wait(Promise.all([run(first, east(5)), run(second, ['SOUTH', 'NORTH', ...east(5)]), whenResults(host)]))
  }
  await wait(host.race.start())
  const news: string[] = []
  host.on('event', ({ type }) => news.push(type))
  await sim.restart()
  await wait(host.until(() => host.phase === 'open'))

  expect(news).toContain('race-called-off')
  expect(host.state.seats.map(({ points }) => points)).toEqual([28, 26])
  const answer = await wait(host.send('get-results-csv', {}))
  expect(answer.ok && answer.csv.split('\n').slice(0, 3)).toEqual([
    '\ufeffround,rank,name,bot,seconds,steps,wasted,left,shortest,points,seat',
    `1,1,"'=SUM(A1), ""Zoë""",,0.5,5,0,0,5,10,0`,
    '1,2,P1,,0.7,7,2,0,5,8,1',
  ])
  await wait(host.race.start())
  expect(host.race.round?.number).toBe(4)
})

test('runs are given for the replay once the race is over, and not before', async () => {
  const { host, wait } = await lobby(0)
  await wait(host.race.start())
  expect(await wait(host.send('get-runs', {}))).toMatchObject({ code: 'not-now' })
  await wait(Promise.all([run(host, ['SOUTH', 'NORTH', ...east(5)]), whenResults(host)]))
  expect(await wait(host.send('get-runs', {}))).toMatchObject({
    runs: [{ seat: host.me.id, cells: [0, 6, 0, 1, 2, 3, 4, 5], times: [0, 100, 200, 300, 400, 500, 600, 700] }],
  })
})

test('a racer who is removed does not hold up the results, or appear in them', async () => {
  const { sim, host, others, wait } = await lobby(1)
  await wait(host.race.start())
  await wait(run(host, east(5)))
  await wait(host.send('remove-seat', { seat: others[0].me.id }))
  await sim.clock.advance(1000)
  expect(host.race.round?.results?.placings).toMatchObject([{ name: 'Ada' }])
})

test('a racer who is made a spectator is out of the round, even if made a player again', async () => {
  const { host, others, wait } = await lobby(1)
  await wait(host.race.start())
  await wait(run(others[0], east(2)))
  for (const role of ['spectator', 'player'] as const)
    await wait(host.send('set-role', { seat: others[0].me.id, role }))
  expect([...host.state.explorers.keys()]).toEqual([host.me.id])
  await wait(Promise.all([run(host, east(5)), whenResults(host)]))
  expect(host.race.standings()).toMatchObject([{ name: 'Ada' }])
})

test('someone who beats the bots waits only a moment for them', async () => {
  const { sim, host, wait } = await lobby(0)
  await wait(host.send('add-bot', { level: 'easy' }))
  await wait(host.race.start({ maze: 'fresh' }))
  await wait(run(host, shortestWay(host.puzzle)))
  await sim.clock.advance(3500)
  expect(host.race.round?.results?.placings).toMatchObject([{ name: 'Ada' }, { bot: 'easy', time: null }])
})

test.each([false, true])('bots of every level finish, never above the top speed (fog: %s)', async (fog) => {
  const { host, wait } = await lobby(0)
  for (const level of BOT_LEVELS) await wait(host.send('add-bot', { level }))
  await wait(host.race.start({ maze: 'fresh', difficulty: 'easy', fog, limitSeconds: 900 }))
  await wait(whenResults(host))
  const bots = host.race.round?.results?.placings.filter(({ bot }) => bot) ?? []
  expect(bots).toHaveLength(3)
  for (const { time, steps } of bots) expect(time).toBeGreaterThan(steps * FLOOR_MS)
})
