import { LIMITS } from '@mazemates/protocol/limits'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'
import { rawClient, testServer } from '../testing/test-server.ts'

function heardBy(room: Room): string[] {
  const heard: string[] = []
  room.on('reaction', (seat, reaction) => heard.push(`${seat} ${reaction}`))
  return heard
}

test("a spectator's reaction reaches everyone, in a round too, and is not stored", async () => {
  const sim = await simulation()
  const host = await sim.host()
  const fan = await sim.join('watch')
  await sim.clock.during(host.race.start({ kind: 'gems' }))
  const heard = [host, fan].map(heardBy)
  const { write } = sim.store.database
  let writes = 0
  sim.store.database.write = (...args) => {
    writes++
    return write(...args)
  }

  fan.react('fire')
  await sim.clock.advance(10)
  expect(heard).toEqual(Array(2).fill([`${fan.me.id} fire`]))
  expect(writes).toBe(0)
})

test('a seat keeps to its limit however many tabs it has, and leaves the others theirs', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const fan = await sim.join('watch')
  const secondTab = await sim.join('watch', { token: fan.token })
  const heard = heardBy(host)

  for (let press = 0; press < 50; press++) for (const tab of [fan, secondTab]) tab.react('clap')
  host.react('wow')
  await sim.clock.advance(1000)
  expect(heard).toEqual([...Array(2 * LIMITS.reactionsPerSecond).fill(`${fan.me.id} clap`), `${host.me.id} wow`])

  heard.length = 0
  for (let press = 0; press < 50; press++) fan.react('clap')
  await sim.clock.advance(10)
  expect(heard).toHaveLength(LIMITS.reactionsPerSecond)
})

test("a crowd keeps to the room's limit", async () => {
  const sim = await simulation()
  const crowd = []
  for (let fan = 0; fan < 12; fan++) crowd.push(await sim.join('watch'))
  const heard = heardBy(crowd[0])

  for (const fan of crowd) for (let press = 0; press < 3; press++) fan.react('heart')
  await sim.clock.advance(10)
  expect(heard).toHaveLength(2 * LIMITS.roomReactionsPerSecond)
})

test('the host turns reactions off, and they stay off after a restart', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom()
  await host.send('set-settings', { noReactions: true })
  await server.restart()
  const fan = await rawClient(links.watch)
  expect(await fan.ask('react', { reaction: 'clap' })).toMatchObject({
    code: 'forbidden',
    message: 'The host has turned reactions off.',
  })

  await host.send('set-settings', { noReactions: false })
  expect(await fan.ask('react', { reaction: 'clap' })).toEqual({ ok: true })
  expect(await fan.ask('react', { reaction: '<b>hi</b>' })).toMatchObject({ code: 'malformed' })
})

test('a client that names no features is sent no reaction', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const old = await sim.join('play', {
    tamper: (name, payload) => (name === 'handshake' ? { ...payload, features: undefined } : payload),
  })
  const heard = heardBy(host)
  const before = old.line.traffic.length

  host.react('laugh')
  await sim.clock.advance(10)
  expect([heard.length, old.line.traffic.slice(before)]).toEqual([1, []])
})
