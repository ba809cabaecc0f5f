import { Direction } from '@mazemates/model/direction'
import { expect, test } from 'vitest'
import { DISK_FULL, Refused } from '../errors.ts'
import { simulation } from '../testing/simulation.ts'

const TWO_CLASSICS = { rounds: ['classic', 'classic'] }
const OLD_CLIENT = { tamper: (name, payload) => (name === 'handshake' ? { ...payload, features: [] } : payload) }

/** Ada, the host, and her guests. With four people there are no bots. */
async function party(count = 4) {
  const sim = await simulation()
  const people = [await sim.host()]
  while (people.length < count) people.push(await sim.join('play', { name: `Guest ${people.length}` }))
  const [host] = people
  const ask = (room, name, input = {}) => sim.clock.during(room.send(name, input))
  const when = (condition, room = host) => sim.clock.during(room.until(condition))

  /** Follows a cheapest trail of a Classic round. */
  async function walk(room, waitMs) {
    await room.until(() => room.phase === 'racing')
    await new Promise((resolve) => sim.clock.after(waitMs, resolve))
    const { maze } = room.puzzle
    for (let left = room.race.costToGoal(room.explorer.position); left > 0 && room.phase === 'racing'; ) {
      const { position } = room.explorer
      const exits = maze.exitsOf(maze.indexOf(position)).map((exit) => maze.positionOf(exit))
      const nearer = exits.find((exit) => room.race.costToGoal(exit) === left - maze.getCostFor(exit))
      left -= maze.getCostFor(nearer)
      await room.move(Direction.between(position, nearer))
    }
  }

  /** Plays the next round, in which these finish in this order and any others stand still. */
  async function play(...order) {
    await sim.clock.during(Promise.all(order.map((room, place) => walk(room, place * 100))))
    await when(() => order[0].phase === 'results', order[0])
    await sim.clock.advance(1)
  }
  return { sim, people, host, ask, when, play }
}

const pointsOf = (room, people) =>
  people.map(({ me }) => room.match.standings().find(({ seat }) => seat === me.id)?.points)
const msToNextRound = (room) =>
  room.state.match.nextAt && Math.round((room.state.match.nextAt - room.now()) / 100) * 100

test('each round follows its pause by itself, the last counts double, and the room gets no points', async () => {
  const { sim, people, host, play } = await party()
  const [ada, bo, cy, di] = people
  expect([host.match.isOver, host.match.standings()]).toEqual([false, []])
  expect(await sim.clock.during(host.match.start(TWO_CLASSICS))).toEqual({ ok: true })
  await sim.clock.advance(1)
  expect([host.race.round, msToNextRound(di)]).toEqual([null, 5000])

  await play(ada, bo, cy)
  expect([pointsOf(di, people), di.match.isOver, msToNextRound(di)]).toEqual([[100, 70, 40, 0], false, 13_000])
  await play(di, cy, bo, ada)
  expect(bo.match.standings()).toEqual([
    { seat: di.me.id, points: 200, rank: 1 },
    { seat: cy.me.id, points: 180, rank: 2 },
    { seat: bo.me.id, points: 150, rank: 3 },
    { seat: ada.me.id, points: 120, rank: 4 },
  ])
  await sim.clock.advance(60_000)
  expect([bo.match.isOver, bo.phase, bo.seats.map(({ points }) => points)]).toEqual([true, 'results', [0, 0, 0, 0]])
})

test('one person plays the usual five rounds against three bots', async () => {
  const { sim, host, when } = await party(1)
  const kinds = []
  host.on('event', ({ type, round }) => type === 'race-started' && kinds.push(round.kind))
  await sim.clock.during(host.match.start())
  await when(() => host.match.isOver)
  expect([kinds[0], kinds.slice(1, 4).sort(), kinds[4]]).toEqual(['dash', ['gems', 'lights-out', 'minotaur'], 'trap'])
  expect(host.match.standings().map(({ points }) => points > 0)).toEqual([true, true, true, false])
})

test('a class of 35 gets 35 different scores', async () => {
  const { sim, people, host, play } = await party(35)
  await sim.clock.during(host.match.start({ rounds: ['classic'] }))
  await play(...people)
  const points = pointsOf(host, people)
  expect([points[0], points[17], points[34], new Set(points).size]).toEqual([200, 110, 20, 35])
})

test("a latecomer plays from the next round with the lowest score, in a filler's place", async () => {
  const { sim, people, host, when, play } = await party(3)
  await sim.clock.during(host.match.start(TWO_CLASSICS))
  await when(() => host.phase === 'countdown')
  const late = await sim.join('play')
  expect([late.explorer, late.match.standings().length]).toEqual([null, 4])
  await play(...people)
  await when(() => host.phase === 'countdown')
  expect([pointsOf(host, [...people, late]), host.match.standings().length]).toEqual([[100, 70, 40, 10], 4])
  expect(host.seats.filter(({ bot }) => bot)).toEqual([])
})

test('someone who is briefly away is dealt in, who leaves keeps their score, and who is removed does not', async () => {
  const { sim, people, host, ask, when, play } = await party(6)
  const [, reloading, leaving, removed] = people
  await sim.clock.during(host.match.start(TWO_CLASSICS))
  await play(...people)
  reloading.line.goOffline()
  leaving.close()
  await ask(host, 'remove-seat', { seat: removed.me.id })
  await when(() => host.phase === 'countdown')
  expect(people.map(({ me }) => host.race.round.racers.includes(me.id))).toEqual([true, true, false, false, true, true])
  reloading.line.online = true
  await play(reloading)
  expect(pointsOf(host, people)).toEqual([100, 282, 64, undefined, 28, 10])
})

test('after a restart the cut round starts again, once its players are back, with scores and teams kept', async () => {
  const { sim, people, host, when, play } = await party()
  await sim.clock.during(host.match.start({ rounds: ['classic', 'gems'], teams: 2 }))
  await play(...people)
  await when(() => host.phase === 'racing')
  const before = structuredClone(host.match.latest)
  people[3].line.goOffline()
  await sim.restart()
  await sim.clock.advance(1000)
  expect([host.phase, host.match.latest]).toEqual(['open', before])
  expect(msToNextRound(host)).toBeGreaterThan(15_000)

  people[3].line.online = true
  await sim.clock.advance(1000)
  expect(msToNextRound(host)).toBeLessThanOrEqual(5000)
  await when(() => host.phase === 'countdown')
  expect([host.race.round.kind, host.race.round.racers]).toEqual(['gems', people.map(({ me }) => me.id)])
})

test('a match outlasts a checkpoint', async () => {
  const { sim, people, host, play } = await party()
  await sim.clock.during(host.match.start({ ...TWO_CLASSICS, teams: 3 }))
  await play(...people)
  const { setup, latest } = structuredClone(host.state.match)
  const room = await sim.room()
  await room.journal.checkpoint(room)
  await sim.restart()
  expect((await sim.room()).state.match).toMatchObject({ setup, latest })
})

test('a round whose one write fails changes no score, and is played again', async () => {
  const { sim, people, host, when, play } = await party()
  await sim.clock.during(host.match.start({ rounds: ['classic'] }))
  await when(() => host.phase === 'countdown')
  const { write } = sim.store.database
  let writes = 0
  sim.store.database.write = (...args) => (writes++ === 0 ? Promise.reject(new Refused(DISK_FULL)) : write(...args))
  await when(() => host.phase === 'open')
  expect([host.match.isOver, host.state.race.roundsPlayed]).toEqual([false, 0])
  await when(() => host.phase === 'countdown')
  writes = 1
  await play(...people)
  expect([writes, host.match.isOver, pointsOf(host, people)]).toEqual([2, true, [200, 140, 80, 20]])
})

test('a match that everyone has left neither plays on nor keeps the room loaded, and is paused after an hour', async () => {
  const { sim, host, ask, when } = await party(1)
  await sim.clock.during(host.match.start(TWO_CLASSICS))
  await when(() => host.phase === 'racing')
  host.line.goOffline()
  await sim.clock.advance(3_700_000)
  expect(sim.rooms.all).toEqual([])

  host.line.online = true
  await sim.clock.advance(30_000)
  expect([host.phase, host.match.latest]).toMatchObject(['open', { played: 0, isPaused: true }])
  await ask(host, 'pause-match', { isPaused: false })
  await sim.clock.advance(5100)
  expect(host.phase).toBe('countdown')
})

test('the host can pause, skip a pause, have a round played again and end the match', async () => {
  const { sim, people, host, ask, when, play } = await party()
  await sim.clock.during(host.match.start({ rounds: ['classic', 'dash', 'gems'] }))
  await ask(host, 'pause-match', { isPaused: true })
  await sim.clock.advance(60_000)
  expect([host.phase, host.state.match.nextAt]).toEqual(['open', null])
  const twice = await sim.clock.during(Promise.all([1, 2].map(() => host.send('start-next-round', {}))))
  expect([twice.map(({ ok }) => ok), host.phase]).toEqual([[true, false], 'countdown'])
  await play(...people)

  await when(() => host.phase === 'countdown')
  await ask(host, 'call-off-race')
  await when(() => host.phase === 'countdown')
  expect(host.race.round.kind).toBe('dash')
  await ask(host, 'end-match')
  await sim.clock.advance(60_000)
  expect([host.phase, host.match.isOver, pointsOf(host, people)]).toEqual(['open', true, [100, 70, 40, 10]])
  expect(await ask(host, 'end-match')).toMatchObject({ code: 'not-now' })
})

test('between rounds nothing else starts, and edits and playbacks wait unless the match is paused', async () => {
  const { sim, people, host, ask } = await party()
  await sim.clock.during(host.match.start(TWO_CLASSICS))
  const codes = async (...names) => {
    const answers = await sim.clock.during(Promise.all(names.map((name) => host.send(name, {}))))
    return answers.map(({ code = 'ok' }) => code)
  }
  expect(await codes('randomize', 'solve', 'start-race', 'start-match', 'set-match')).toEqual(Array(5).fill('racing'))
  await ask(host, 'pause-match', { isPaused: true })
  expect(await codes('randomize', 'solve', 'start-race', 'start-match')).toEqual(['ok', 'ok', 'racing', 'racing'])
  for (const room of people) await ask(room, 'set-ready', { ready: true })
  await sim.clock.advance(60_000)
  expect(host.phase).toBe('open')
})

test('a guest can start a match only once the other players want one, and an onlooker is left out', async () => {
  const { sim, people, host, ask } = await party(3)
  const [, bo, cy] = people
  await ask(host, 'set-playing', { isPlaying: false })
  expect(await sim.clock.during(bo.match.start())).toMatchObject({ code: 'not-ready' })
  await ask(cy, 'want-match', { isWanted: true })
  expect(await sim.clock.during(bo.match.start({ rounds: [] }))).toMatchObject({ code: 'malformed' })
  expect(await sim.clock.during(bo.match.start())).toEqual({ ok: true })
  expect([pointsOf(bo, people), bo.state.match.wantedBy]).toEqual([[undefined, 0, 0], []])
})

test('teams are dealt evenly, the host can move people, and a team scores its mean', async () => {
  const { sim, people, host, ask, play } = await party(5)
  const sizes = () => host.match.teams().map(({ seats }) => seats.length)
  await sim.clock.during(host.match.start({ ...TWO_CLASSICS, teams: 2 }))
  expect(sizes()).toEqual([3, 2])
  for (const [place, { me }] of people.entries()) await ask(host, 'set-team', { seat: me.id, team: place < 4 ? 0 : 1 })
  expect(await ask(host, 'set-team', { seat: host.me.id, team: 2 })).toMatchObject({ code: 'not-found' })
  await play(...people)
  expect(host.match.teams().map(({ team, points }) => [team, points])).toEqual([
    [0, 67],
    [1, 10],
  ])
  await sim.join('play')
  await ask(host, 'start-next-round')
  expect(sizes()).toEqual([4, 2])
})

test('a client of release 1.0.0 sits out even a Classic round of a match, and hears nothing of the match', async () => {
  const { sim, people, host, play } = await party()
  const old = await sim.join('play', OLD_CLIENT)
  await sim.clock.during(host.match.start({ rounds: ['classic'] }))
  await play(...people)
  expect([host.match.isOver, pointsOf(host, [old]), old.phase]).toEqual([true, [undefined], 'open'])
  expect(JSON.stringify(old.line.traffic)).not.toMatch(/"match-|"match":|inMatch|race-started|race-ended/)
})

test.each(['stays', 'comes the next day'])(
  'a match that was given up ends for a client of release 1.0.0 that %s, so that it can race',
  async (arrival) => {
    const { sim, host } = await party(1)
    const early = arrival === 'stays' && (await sim.join('play', OLD_CLIENT))
    await sim.clock.during(host.match.start(TWO_CLASSICS))
    host.close()
    await sim.clock.advance(3_500_000)
    expect((await sim.room()).state.match.latest.endedAt).toBeNull()
    await sim.clock.advance(200_000)
    const old = early || (await sim.join('play', OLD_CLIENT))
    expect(await sim.clock.during(old.race.start())).toEqual({ ok: true })
  },
)

test('a match that was given up is still timed if its pause cannot be saved', async () => {
  const { sim, host, when } = await party(1)
  await sim.clock.during(host.match.start(TWO_CLASSICS))
  host.line.goOffline()
  await sim.clock.advance(3_700_000)
  const { write } = sim.store.database
  await sim.room()
  sim.store.database.write = () => Promise.reject(new Refused(DISK_FULL))
  host.line.online = true
  await sim.clock.advance(1000)
  sim.store.database.write = write
  expect(host.state.match.nextAt).not.toBeNull()
  await when(() => host.phase === 'countdown')
})

test.each(['before', 'after'])(
  'a paused match falls to a player who came %s its host left, and not to a client of release 1.0.0',
  async (arrival) => {
    const { sim, host, ask } = await party(1)
    const old = await sim.join('play', OLD_CLIENT)
    const early = arrival === 'before' && (await sim.join('play'))
    await sim.clock.during(host.match.start(TWO_CLASSICS))
    await ask(host, 'pause-match', { isPaused: true })
    host.close()
    await sim.clock.advance(1000)
    const guest = early || (await sim.join('play'))
    expect(await ask(guest, 'pause-match', { isPaused: false })).toEqual({ ok: true })
    expect(old.me.role).toBe('player')
  },
)

test.each([
  ['set-ready', { ready: true }],
  ['want-match', { isWanted: true }],
])('an onlooker who asks to play by %s is dealt in again', async (name, input) => {
  const { sim, people, host, ask } = await party(2)
  const [, guest] = people
  await ask(guest, 'set-playing', { isPlaying: false })
  await ask(guest, name, input)
  await sim.clock.during(host.race.start())
  expect(host.race.round.racers).toEqual([host.me.id, guest.me.id])
})
