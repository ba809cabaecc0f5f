import { LIMITS } from '@mazemates/protocol/limits'
import { expect, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'
import { rawClient, testServer } from '../testing/test-server.ts'
import { AWAY_MS } from './presence.ts'
import { HOST_WAIT_MS, LEADING_HOST_WAIT_MS } from './stand-in.ts'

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

test('a name is kept as text, on one line, without marks that would reorder its neighbours', async () => {
  const { host } = await (await testServer()).hostRoom()
  await host.send('set-profile', { name: ' <i>"Zoë"</i>\n\u202e🦊 ', color: 3 })
  expect(host.me).toMatchObject({ name: '<i>"Zoë"</i> 🦊', color: 3 })
  expect(await host.send('set-profile', { name: ' \u202e ' })).toMatchObject({ code: 'malformed' })
  expect(await host.send('set-profile', { name: 'x'.repeat(25) })).toMatchObject({ code: 'too-big' })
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

test('when the host leaves, the longest-present player has every power, and the host link still works', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const watcher = await sim.join('watch')
  const first = await sim.join('play')
  const second = await sim.join('play')
  first.line.cut()
  await sim.clock.advance(1000)
  host.close()
  await sim.clock.advance(1)
  expect([watcher, first, second].map(({ me }) => me.role)).toEqual(['spectator', 'host', 'player'])
  expect(first.invitation.keys.host).toBe(host.invitation.keys.host)
  expect(await sim.clock.during(first.send('set-settings', { locked: true }))).toEqual({ ok: true })

  first.close()
  await sim.clock.advance(1)
  expect(second.me.role).toBe('host')
  const back = await sim.join('host')
  await sim.clock.advance(1)
  expect([back.me.role, second.me.role]).toEqual(['host', 'player'])
})

test.each([
  [false, HOST_WAIT_MS],
  [true, LEADING_HOST_WAIT_MS],
])('with "Only I lead" %s, a host who drops is waited for %i ms', async (onlyHostLeads, waitMs) => {
  const sim = await simulation()
  const host = await sim.host()
  const player = await sim.join('play')
  await sim.clock.during(host.send('set-settings', { onlyHostLeads }))
  host.line.online = false
  host.line.cut()
  await sim.clock.advance(waitMs - 1)
  expect(player.me.role).toBe('player')
  await sim.clock.advance(2)
  expect(player.me.role).toBe('host')
})

test('a full room refuses one more player, but not a spectator or its host', async () => {
  const sim = await simulation()
  for (let count = 0; count < LIMITS.players; count++) await sim.join('play')
  await expect(sim.join('play')).rejects.toMatchObject({ code: 'full' })
  expect([(await sim.join('watch')).me.role, (await sim.join('host')).me.role]).toEqual(['spectator', 'host'])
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
