import { FIRST_EXTRA } from '@mazemates/model/rounds/round-kind'
import { expect, test } from 'vitest'
import { arena, KINDS, progressOf, wayBy } from '../testing/arenas.ts'
import { placingOf, run, whenResults } from '../testing/racing.ts'

const toTheStar = (room, steps: number) => run(room, wayBy(room, [room.puzzle.getGoal()]).slice(0, steps))

test.each([1, 2, 8, 100])(
  'a room of %i plays each kind in even corners, to results that all agree on',
  async (size) => {
    const { sim, people, host } = await arena({}, Array(size).fill({}))
    await sim.clock.during(host.send('call-off-race', {}))
    const racerCount = Math.max(4, size)
    for (const kind of KINDS) {
      await sim.clock.during(host.race.start({ kind, limitSeconds: 5 }))
      await sim.clock.advance(1)
      const corners = host.race.round.racers.map((seat) => progressOf(host, seat).corner)
      expect([0, 1, 2, 3].map((corner) => corners.filter((own) => own === corner).length)).toEqual(
        Array(4).fill(racerCount / 4),
      )
      expect(host.puzzle.getWidth()).toBe(size > 8 || kind === 'lights-out' ? 23 : 19)

      const movers = people.slice(0, 8)
      await sim.clock.during(Promise.all([...movers.map((room) => toTheStar(room, 4)), whenResults(...people)]))
      const standings = host.race.standings()
      expect(standings).toHaveLength(racerCount)
      expect(movers.map((room) => placingOf(room).steps)).toEqual(movers.map(() => 4))
      expect(people.at(-1).race.standings()).toEqual(standings)
      const idlers = people.slice(8).map(placingOf)
      expect(idlers.filter(({ score, points }) => score || points)).toEqual([])
    }
  },
)

test.each(KINDS)('in %s, a racer who reloads or reconnects sees what the others do, and walks on', async (kind) => {
  const { sim, people, host } = await arena({ kind }, [{}, {}])
  const sightOf = (room) => ({
    progress: room.race.round.progress,
    gems: room.race.gems,
    explorers: new Map(room.explorers),
    standings: room.race.standings(),
  })
  await sim.clock.during(toTheStar(people[1], 3))
  people[1].line.goOffline()
  host.line.goOffline()
  await sim.clock.advance(8000)
  host.line.online = true
  const reloaded = await sim.join('play', { token: people[1].token })
  const watcher = await sim.join('watch')
  await sim.clock.advance(1000)

  expect(reloaded.race.walked).toHaveLength(4)
  expect(reloaded.explorers.has(FIRST_EXTRA)).toBe(kind === 'minotaur')
  expect(reloaded.race.gems.length > 0).toBe(kind === 'gems')
  expect([sightOf(reloaded), sightOf(host)]).toEqual([sightOf(watcher), sightOf(watcher)])
  await sim.clock.during(toTheStar(reloaded, 2))
  expect(reloaded.race.walked).toHaveLength(6)
})

test('a chase ends soon after its last runner is removed, and the minotaur leaves with it', async () => {
  const { sim, people, host } = await arena({ kind: 'minotaur' }, Array(4).fill({}))
  await sim.clock.during(host.until(() => progressOf(host).caught))
  const runners = people.filter(({ me }) => !progressOf(host, me.id).caught)
  expect(runners.length).toBeGreaterThan(0)
  for (const { me } of runners) await sim.clock.during(host.send('remove-seat', { seat: me.id }))
  await sim.clock.advance(1100)
  expect([host.phase, host.race.standings().length]).toEqual(['results', 4 - runners.length])
  expect(host.explorers.has(FIRST_EXTRA)).toBe(false)
})

test('scores outlast a restart, and end the CSV once a round has been other than Classic', async () => {
  const { sim, host } = await arena({ limitSeconds: 5 }, [{}])
  const csv = async () => (await sim.clock.during(host.send('get-results-csv', {}))).csv.trim().split(/\r?\n/)
  await sim.clock.during(whenResults(host))
  expect((await csv())[0]).toMatch(/,points,seat$/)

  await sim.clock.during(host.race.start({ kind: 'gems', limitSeconds: 5 }))
  await sim.clock.during(whenResults(host))
  const { results } = host.race.round
  await sim.restart()
  const [heads, classic, best] = await csv()
  expect(heads).toMatch(/,points,seat,kind,score$/)
  expect([classic, best].map((row) => row.split(',').slice(-2))).toEqual([
    ['classic', ''],
    ['gems', `${results.placings[0].score}`],
  ])
  expect((await sim.room()).records.rounds.at(-1)).toEqual(results)
})

test('a program that waits for gems is woken as the wave lands, even if nobody moves', async () => {
  const { sim, host } = await arena({ kind: 'gems' }, Array(4).fill({}))
  const { length } = host.race.gems
  const woken = host.until(() => host.race.gems.length > length).then(() => host.now() - host.race.round.startsAt)
  expect(await sim.clock.during(woken)).toBeCloseTo(8000, -1)
})
