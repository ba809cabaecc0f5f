import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from 'node:util'
import { COMMANDS } from '@mazemates/protocol/commands'
import { expect, test } from 'vitest'
import { sampleMessages, type Who } from '../testing/sample-messages.ts'
import { rawClient, testServer } from '../testing/test-server.ts'

const NAMES = Object.keys(sampleMessages(0, 0))

const CASES: { title: string; via: 'host' | 'play' | 'watch'; onlyHostLeads: boolean; allowed: Who[] }[] = [
  { title: 'the host', via: 'host', onlyHostLeads: true, allowed: ['anyone', 'players', 'leaders', 'host'] },
  { title: 'a player', via: 'play', onlyHostLeads: false, allowed: ['anyone', 'players', 'leaders'] },
  { title: 'a player under "Only I lead"', via: 'play', onlyHostLeads: true, allowed: ['anyone', 'players'] },
  { title: 'a spectator', via: 'watch', onlyHostLeads: false, allowed: ['anyone'] },
]

test('every command has a row in the table', () => {
  expect(NAMES.toSorted()).toEqual([...Object.keys(COMMANDS), 'move', 'react', 'time'].sort())
})

test.each(CASES)('$title may send exactly what the table allows', async ({ via, onlyHostLeads, allowed }) => {
  const server = await testServer()
  const wrong = []
  for (const name of NAMES) {
    const { host, links } = await server.hostRoom('S..G')
    await host.send('set-settings', { onlyHostLeads })
    const client = await rawClient(links[via])
    const [who, payload] = sampleMessages(host.state.built.id, host.me.id)[name]
    const { code } = await client.ask(name, payload)
    if (code === 'malformed' || (code !== 'forbidden') !== allowed.includes(who)) wrong.push([name, code])
    client.socket.disconnect()
    host.close()
  }
  expect(wrong).toEqual([])
})

test('a spectator\'s pointer reaches nobody, and under "Only I lead" nor does a player\'s stroke', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom()
  await host.send('set-settings', { onlyHostLeads: true })
  const [spectator, player] = [await rawClient(links.watch), await rawClient(links.play)]
  for (const client of [spectator, player]) {
    client.socket.emit('point', { at: { x: 1, y: 1 }, stroke: { tool: 'fill', keep: 0, add: [1] } })
    await client.ask('time', {})
  }
  await host.until(() => host.pointers.has(player.snapshot.seat))
  expect([...host.pointers.values()]).toEqual([
    { at: { x: 1, y: 1 }, view: null, follows: null, stroke: null, area: null },
  ])
})

test("no secret reaches someone who may not have it, a log or an export, and seats' tokens are not stored", async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('S..G')
  const [player, spectator] = [await rawClient(links.play), await rawClient(links.watch)]
  const friend = await server.join(links.play)
  const before = host.invitation
  await host.send('replace-link', { link: 'host' })
  await host.send('replace-link', { link: 'play', keepPresent: true })
  await host.send('remove-seat', { seat: friend.me.id })
  const exports = [await host.send('get-results-csv', {}), await host.send('get-guesses-csv', {})]
  for (const client of [player, spectator]) exports.push(await client.ask('list-versions', {}))

  const tokens = [host.token, friend.token]
  const hostKeys = [before.keys.host, host.invitation.keys.host]
  const playSecrets = [before.keys.play, before.code, host.invitation.keys.play, host.invitation.code]
  const found = (where: unknown, secrets: unknown[]) => {
    const text = inspect(where, { depth: null, maxArrayLength: null, maxStringLength: null })
    return secrets.filter((secret) => text.includes(String(secret)))
  }
  expect(found(player.traffic, playSecrets)).toEqual(playSecrets)
  expect(found(player.traffic, [...tokens, ...hostKeys])).toEqual([])
  expect(found([spectator.traffic, exports, server.logLines], [...tokens, ...hostKeys, ...playSecrets])).toEqual([])
  await server.stop()
  const stored = readdirSync(server.data).map((file) => readFileSync(join(server.data, file), 'latin1'))
  expect(found(stored, tokens)).toEqual([])
})
