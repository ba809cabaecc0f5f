import { expect, test } from 'vitest'
import { sampleMessages } from '../testing/sample-messages.ts'
import { simulation } from '../testing/simulation.ts'
import { AWAY_MS, HOST_WAIT_MS } from './presence.ts'

async function classroom() {
  const sim = await simulation()
  const [host, pupil, friend] = [await sim.host(), await sim.join('play'), await sim.join('play')]
  return { sim, host, pupil, friend, wait: (promise) => sim.clock.during(promise) }
}

async function hostAway() {
  const room = await classroom()
  room.host.line.goOffline()
  await room.sim.clock.advance(HOST_WAIT_MS + 1)
  expect(room.pupil.me).toMatchObject({ role: 'host', standIn: true })
  return room
}

test('when the host leaves, the longest-present player stands in until the host link is opened', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const [watcher, first, second] = [await sim.join('watch'), await sim.join('play'), await sim.join('play')]
  first.line.cut()
  await sim.clock.advance(1000)
  host.close()
  await sim.clock.advance(1)
  expect([watcher, first, second].map(({ me }) => me.role)).toEqual(['spectator', 'host', 'player'])

  first.close()
  await sim.clock.advance(1)
  expect(second.me.role).toBe('host')
  const back = await sim.join('host')
  await sim.clock.advance(1)
  expect([back.me.role, second.me.role]).toEqual(['host', 'player'])
})

test('a host who drops is waited for before anyone stands in', async () => {
  const { sim, host, pupil } = await classroom()
  host.line.goOffline()
  await sim.clock.advance(HOST_WAIT_MS - 1)
  expect(pupil.me.role).toBe('player')
  await sim.clock.advance(2)
  expect(pupil.me.role).toBe('host')
})

test('a stand-in keeps the game going', async () => {
  const { pupil, wait } = await hostAway()
  const bot = await wait(pupil.send('add-bot', { level: 'easy' }))
  expect(await wait(pupil.race.start())).toEqual({ ok: true })
  expect(await wait(pupil.send('call-off-race', {}))).toEqual({ ok: true })
  expect(await wait(pupil.send('remove-seat', { seat: bot.seat }))).toEqual({ ok: true })
  expect(await wait(pupil.solve())).toMatchObject({ ok: true })
})

test.each([
  ['at once', async () => {}],
  ['a day later', (sim) => sim.clock.advance(86_400_000)],
  ['after a restart', (sim) => sim.restart().then(() => sim.clock.advance(2 * AWAY_MS))],
])("%s, a stand-in has neither the owner's commands nor the host link", async (_, passTime) => {
  const { sim, host, pupil, friend, wait } = await hostAway()
  await passTime(sim)
  expect(pupil.me.standIn).toBe(true)
  const allowed = []
  for (const [name, [who, payload]] of Object.entries(sampleMessages(pupil.state.built.id, friend.me.id))) {
    if (who === 'host' && (await wait(pupil.send(name, payload))).code !== 'forbidden') allowed.push(name)
  }
  const ofAMatch = ['set-match', 'set-team', 'pause-match', 'start-next-round', 'end-match']
  expect(allowed).toEqual(['set-tab', 'call-off-race', 'add-bot', ...ofAMatch])
  expect(JSON.stringify(pupil.line.traffic)).not.toContain(host.invitation.keys.host)

  host.line.online = true
  await sim.clock.advance(1000)
  expect([host, pupil, friend].map(({ me }) => me.role)).toEqual(['host', 'player', 'player'])
})

test('under "Only I lead" nobody stands in, however the host goes, but anyone can make a copy', async () => {
  const { sim, host, pupil, friend, wait } = await classroom()
  await wait(host.send('set-settings', { onlyHostLeads: true }))
  host.line.goOffline()
  await sim.clock.advance(2 * AWAY_MS)
  await sim.restart()
  await sim.clock.advance(2 * AWAY_MS)
  ;(await sim.join('host')).close()
  await sim.clock.advance(2 * AWAY_MS)
  expect([pupil.me.role, friend.me.role]).toEqual(['player', 'player'])
  expect(await wait(pupil.reset())).toMatchObject({ code: 'forbidden' })
  expect(await wait(pupil.send('copy-room', {}))).toMatchObject({ ok: true })
})

test('a stand-in who is given the host link is a host like any other, in every tab', async () => {
  const { sim, pupil } = await hostAway()
  const again = await sim.join('host', { token: pupil.token })
  await sim.clock.advance(1)
  expect([again.me.standIn, pupil.invitation.keys.host]).toEqual([false, again.invitation.keys.host])
  expect(pupil.invitation.keys.host).toBeDefined()
})

test('a pupil whom the host renamed gains no say over names by standing in', async () => {
  const { sim, host, pupil, friend, wait } = await classroom()
  await wait(host.send('rename-seat', { seat: pupil.me.id, name: 'Sam' }))
  host.line.goOffline()
  await sim.clock.advance(HOST_WAIT_MS + 1)
  expect(pupil.me.standIn).toBe(true)
  const answers = await wait(
    Promise.all([
      pupil.send('set-profile', { name: 'Rude' }),
      pupil.send('rename-seat', { seat: friend.me.id, name: 'Rude' }),
    ]),
  )
  expect(answers).toMatchObject([{ code: 'forbidden' }, { code: 'forbidden' }])
})
