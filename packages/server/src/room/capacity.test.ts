import { readFileSync } from 'node:fs'
import { LIMITS } from '@mazemates/protocol/limits'
import { PROTOCOL_VERSION } from '@mazemates/protocol/messages'
import { nanoid } from 'nanoid'
import { io } from 'socket.io-client'
import { expect, onTestFinished, test } from 'vitest'
import { testServer } from '../testing/test-server.ts'

test('the table of limits gives every limit with its value', () => {
  const page = readFileSync(new URL('../../../../docs/limits.md', import.meta.url), 'utf8')
  const rows = [...page.matchAll(/^\|.*\| ([\d,]+) \|.*\| `(\w+)` \|$/gm)]
  expect(Object.fromEntries(rows.map(([, value, name]) => [name, Number(value.replaceAll(',', ''))]))).toEqual(LIMITS)
})

test.each([
  [[], '127.0.0.1'],
  [['loopback'], '192.0.2.1'],
])('trusting %j, rooms made by request and by copy count against %s', async (trustProxy, counted) => {
  // Full after the first room, so that using up the allowance writes nothing.
  const server = await testServer({ trustProxy, roomsStored: 1 })
  const { id, access } = await server.rooms.maker.create('someone else')
  for (let n = 1; n < LIMITS.roomsPerAddressPerHour; n++) await server.rooms.maker.create(counted).catch(() => {})
  const extraHeaders = { 'x-forwarded-for': '192.0.2.1' }
  const auth = { protocol: PROTOCOL_VERSION, room: id, key: access.keys.watch, token: nanoid(), client: nanoid() }
  const socket = io(server.url, { auth, extraHeaders, transports: ['websocket'], forceNew: true })
  onTestFinished(() => void socket.disconnect())
  await new Promise((resolve) => socket.once('snapshot', resolve))

  expect(await socket.emitWithAck('copy-room', {})).toMatchObject({ code: 'too-many' })
  const refused = await server.post('/api/rooms', {}, extraHeaders)
  expect([refused.status, await refused.json()]).toMatchObject([429, { code: 'too-fast' }])
})

test('a store that is full refuses a new room, through a restart, until one is deleted', async () => {
  const server = await testServer({ roomsStored: 2 })
  const { host } = await server.hostRoom()
  await server.createRoom()
  await server.restart()
  expect(await server.createRoom()).toMatchObject({ code: 'too-many' })
  await host.send('delete-room', {})
  expect(await server.createRoom()).toHaveProperty('links')
})

test('a server that holds all the rooms it may refuses another, until one is empty and makes way', async () => {
  const server = await testServer({ roomsHeld: 2 })
  const [first, second] = [await server.hostRoom(), await server.hostRoom()]
  const third = await server.createRoom()
  await expect(server.join(third.links.host)).rejects.toMatchObject({ code: 'too-many' })
  await server.join(second.links.play)

  first.host.close()
  await expect.poll(() => server.rooms.all.some((room) => room.isIdle)).toBe(true)
  await server.join(third.links.host)
  expect(server.rooms.heldIds).toEqual([second.id, third.id])
})
