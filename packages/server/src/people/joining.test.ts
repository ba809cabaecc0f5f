import { LIMITS } from '@mazemates/protocol/limits'
import { findSeat } from '@mazemates/protocol/state'
import { expect, test } from 'vitest'
import { east, run, whenResults } from '../testing/racing.ts'
import { simulation } from '../testing/simulation.ts'
import { rawClient, testServer } from '../testing/test-server.ts'
import { AWAY_MS } from './presence.ts'

test('each link gives its role, and shows only the links that the role may pass on', async () => {
  const server = await testServer()
  const { links } = await server.createRoom()
  const rooms = await Promise.all([links.host, links.play, links.watch].map((link) => server.join(link)))
  expect(rooms.map(({ me, invitation }) => [me.role, Object.keys(invitation.keys), invitation.code !== null])).toEqual([
    ['host', ['host', 'play', 'watch'], true],
    ['player', ['play', 'watch'], true],
    ['spectator', ['watch'], false],
  ])
})

test('35 pupils join by the code from one address at once, each with a name of their own', async () => {
  const server = await testServer()
  const { host } = await server.hostRoom()
  const typed = ` ${host.invitation.code?.toLowerCase().replace(/(...)/, '$1-')} `
  const pupil = async () => server.join((await (await server.post('/api/codes', { code: typed })).json()).link)
  const pupils = await Promise.all(Array.from({ length: 35 }, pupil))
  expect(new Set(pupils.map(({ me }) => me.name)).size).toBe(35)
  expect(new Set(pupils.map(({ me }) => me.role))).toEqual(new Set(['player']))
})

test('a mistyped link is refused with its cause', async () => {
  const server = await testServer()
  const { links, id } = await server.createRoom()
  await expect(server.join(links.play.replace(id, 'nosuchroom'))).rejects.toMatchObject({ code: 'no-room' })
  await expect(server.join(links.play.slice(0, -1))).rejects.toMatchObject({ code: 'bad-link' })
  await expect(server.join('not a link')).rejects.toMatchObject({ code: 'bad-link' })
  await server.stop()
  await expect(server.join(links.play, { timeoutMs: 50 })).rejects.toMatchObject({ code: 'unreachable' })
})

test('a client of another protocol is asked to reload, and sent nothing to misread', async () => {
  const { links } = await (await testServer()).createRoom()
  await expect(rawClient(links.play, { protocol: 0 })).rejects.toMatchObject({ code: 'upgraded' })
})

test('a connection that drops after ten quiet minutes comes back to the same seat and place', async () => {
  const sim = await simulation()
  const host = await sim.host('S..G')
  await sim.clock.during(host.move('EAST'))
  const { me, explorer } = host
  await sim.clock.advance(600_000)
  host.line.cut()
  await sim.clock.advance(1000)
  expect([host.status, host.state.seats, host.explorer]).toEqual(['connected', [me], explorer])
})

test("a phone locked for two minutes shows as away, and comes back to its seat and today's maze", async () => {
  const sim = await simulation()
  const host = await sim.host()
  const phone = await sim.join('play')
  const presence = () => host.state.seats[1].presence
  phone.line.online = false
  phone.line.cut()
  await sim.clock.during(host.reset({ width: 3, height: 1 }))
  await sim.clock.advance(120_000)
  expect(presence()).toBe('away')
  phone.line.online = true
  await sim.clock.advance(1000)
  expect([presence(), phone.me.id, phone.puzzle.getWidth()]).toEqual(['here', 1, 3])

  phone.line.online = false
  phone.line.cut()
  await sim.clock.advance(AWAY_MS + 1)
  expect(presence()).toBe('gone')
})

test('a full room refuses one more player, but not a spectator or its host', async () => {
  const sim = await simulation()
  for (let count = 0; count < LIMITS.players; count++) await sim.join('play')
  await expect(sim.join('play')).rejects.toMatchObject({ code: 'full' })
  expect([(await sim.join('watch')).me.role, (await sim.join('host')).me.role]).toEqual(['spectator', 'host'])
})

test('in a full room, a closed tab gives its place to a newcomer and keeps its seat', async () => {
  const sim = await simulation()
  const players = []
  while (players.length < LIMITS.players) players.push(await sim.join('play'))
  for (const closed of [players[7], players[3]]) {
    closed.line.goOffline()
    await sim.clock.advance(1000)
  }
  const { state } = await sim.join('play')
  expect([7, 3].map((place) => findSeat(state, players[place].me.id)?.presence)).toEqual(['gone', 'away'])
})

test("a crowd of spectators takes neither the host's seat nor a pupil's points, and the host always gets in", async () => {
  const sim = await simulation()
  const [host, winner] = [await sim.host('S.G'), await sim.join('play')]
  await sim.clock.during(host.race.start({ maze: 'built' }))
  await sim.clock.during(Promise.all([run(winner, east(2)), whenResults(host, winner)]))
  const { points } = winner.me
  for (const room of [host, winner]) room.close()
  for (let count = 2; count < LIMITS.seats; count++) await sim.join('watch')
  await expect(sim.join('watch')).rejects.toMatchObject({ code: 'full' })

  expect(points).toBeGreaterThan(0)
  expect((await sim.join('play', { token: winner.token })).me).toMatchObject({ id: winner.me.id, points })
  expect((await sim.join('play', { token: host.token })).me).toMatchObject({ id: host.me.id, role: 'host' })
  expect((await sim.join('host')).me.role).toBe('host')
})

test('half-open connections of one page never keep it out', async () => {
  const { links } = await (await testServer()).hostRoom()
  const page = { token: 'a-token-for-one-seat', client: 'one-run-of-a-program' }
  const tries = []
  for (let count = 0; count < 2 * LIMITS.connectionsPerSeat; count++) tries.push(await rawClient(links.play, page))
  expect(await tries.at(-1).ask('time', {})).toMatchObject({ ok: true })
  await expect.poll(() => tries.filter(({ socket }) => socket.connected)).toHaveLength(LIMITS.connectionsPerSeat)
})

test('those who left long ago make way for newcomers', async () => {
  const sim = await simulation()
  const host = await sim.host()
  for (let count = 0; count < LIMITS.seats + 20; count++) (await sim.join('play')).close()
  await sim.clock.advance(1)
  expect(host.state.seats).toHaveLength(LIMITS.seats)
  await sim.restart()
  await sim.clock.advance(1000)
  expect([host.status, host.me.role, host.state.seats.length]).toEqual(['connected', 'host', LIMITS.seats])
})

test('an empty room leaves memory, and opens again as it was', async () => {
  const sim = await simulation()
  ;(await sim.host('S.G')).close()
  await sim.clock.advance(600_000)
  expect(sim.rooms.heldIds).toEqual([])
  expect((await sim.join('watch')).puzzle.getWidth()).toBe(3)
})
