import { expect, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'
import { AWAY_MS } from './presence.ts'
import { HOST_WAIT_MS } from './stand-in.ts'

async function hostAway() {
  const sim = await simulation()
  const [host, pupil, friend] = [await sim.host(), await sim.join('play'), await sim.join('play')]
  host.line.online = false
  host.line.cut()
  await sim.clock.advance(HOST_WAIT_MS + 1)
  expect(pupil.me).toMatchObject({ role: 'host', standIn: true })
  const hostReturns = async () => {
    host.line.online = true
    await sim.clock.advance(1000)
    return [host, pupil, friend].map(({ me }) => me.role)
  }
  return { sim, host, pupil, friend, hostReturns }
}

test("while the host is only away, a stand-in can neither shut its own host out nor keep the host's link", async () => {
  const { sim, host, pupil, hostReturns } = await hostAway()
  const answers = await sim.clock.during(
    Promise.all([
      pupil.send('set-settings', { locked: true }),
      pupil.send('replace-link', { link: 'play', keepPresent: true }),
      pupil.send('set-role', { seat: host.me.id, role: 'spectator' }),
      pupil.send('replace-link', { link: 'host' }),
      pupil.send('remove-seat', { seat: host.me.id }),
    ]),
  )
  expect(answers.map((answer) => answer.ok || answer.code)).toEqual([true, true, 'forbidden', 'forbidden', 'forbidden'])
  expect(JSON.stringify(pupil.line.traffic)).not.toContain(host.invitation.keys.host)
  expect(await hostReturns()).toEqual(['host', 'player', 'player'])
})

test('once the host is gone, a stand-in has every power', async () => {
  const { sim, host, pupil } = await hostAway()
  await sim.clock.advance(AWAY_MS)
  expect(pupil.invitation.keys.host).toBe(host.invitation.keys.host)
  expect(await sim.clock.during(pupil.send('remove-seat', { seat: host.me.id }))).toEqual({ ok: true })
  expect(await sim.clock.during(pupil.send('replace-link', { link: 'host' }))).toEqual({ ok: true })
})

test.each(['set-role', 'hand-over'] as const)('a host whom a stand-in makes by %s only stands in too', async (name) => {
  const { sim, pupil, friend, hostReturns } = await hostAway()
  await sim.clock.during(pupil.send(name, { seat: friend.me.id, role: 'host' }))
  await sim.clock.advance(1)
  expect(friend.me).toMatchObject({ role: 'host', standIn: true })
  expect(await hostReturns()).toEqual(['host', 'player', 'player'])
})

test('a stand-in who is given the host link is a host like any other, in every tab', async () => {
  const { sim, pupil } = await hostAway()
  const again = await sim.join('host', { token: pupil.token })
  await sim.clock.advance(1)
  expect([again.me.standIn, pupil.invitation.keys.host]).toEqual([false, again.invitation.keys.host])
  expect(pupil.invitation.keys.host).toBeDefined()
})

test('a pupil whom the host renamed gains no say over names by standing in', async () => {
  const sim = await simulation()
  const [host, pupil, friend] = [await sim.host(), await sim.join('play'), await sim.join('play')]
  await sim.clock.during(host.send('rename-seat', { seat: pupil.me.id, name: 'Sam' }))
  host.line.online = false
  host.line.cut()
  await sim.clock.advance(HOST_WAIT_MS + 1)
  expect(pupil.me.standIn).toBe(true)
  const answers = await sim.clock.during(
    Promise.all([
      pupil.send('set-profile', { name: 'Rude' }),
      pupil.send('rename-seat', { seat: friend.me.id, name: 'Rude' }),
    ]),
  )
  expect(answers).toMatchObject([{ code: 'forbidden' }, { code: 'forbidden' }])
})
