import { toText } from '@mazemates/model/formats/text'
import { formatLink } from '@mazemates/protocol/links'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { testServer } from '../testing/test-server.ts'

async function classroom() {
  const server = await testServer()
  const { host, links, id } = await server.hostRoom('S.G')
  return { server, host, links, id, pupil: await server.join(links.play) }
}

const whenClosed = (room: Room) => new Promise((resolve) => room.on('closed', resolve))

test('a removed player is cut off at once, and a reload does not bring them back', async () => {
  const { server, host, links, pupil } = await classroom()
  const closed = whenClosed(pupil)
  await host.send('remove-seat', { seat: pupil.me.id })
  expect(await closed).toMatchObject({ code: 'removed' })
  expect(await pupil.reset()).toMatchObject({ code: 'removed' })
  await server.restart()
  await expect(server.join(links.play, { token: pupil.token })).rejects.toMatchObject({ code: 'removed' })
})

test('someone whom the host renamed can change their colour but not their name, even after a restart', async () => {
  const { server, host, links, pupil } = await classroom()
  expect(await host.send('rename-seat', { seat: pupil.me.id, name: 'Sam' })).toEqual({ ok: true })
  await server.restart()
  const back = await server.join(links.play, { token: pupil.token, name: 'Rude' })
  expect(await back.send('set-profile', { name: 'Rude' })).toMatchObject({ code: 'forbidden' })
  expect(await back.send('set-profile', { color: 5 })).toEqual({ ok: true })
  expect(back.me).toMatchObject({ name: 'Sam', color: 5 })
})

test('a locked room lets in only those who have a seat, and its host', async () => {
  const { server, host, links, pupil } = await classroom()
  await host.send('set-settings', { locked: true })
  for (const link of [links.play, links.watch])
    await expect(server.join(link)).rejects.toMatchObject({ code: 'locked' })
  expect((await server.join(links.play, { token: pupil.token })).me.id).toBe(pupil.me.id)
  expect((await server.join(links.host)).me.role).toBe('host')
})

test('a change of role takes effect at once, and outlasts a reload on the old link', async () => {
  const { server, host, links, pupil } = await classroom()
  await host.send('set-role', { seat: pupil.me.id, role: 'spectator' })
  expect(await pupil.reset()).toMatchObject({ code: 'forbidden' })
  expect([pupil.explorer, pupil.invitation.code]).toEqual([null, null])
  expect((await server.join(links.play, { token: pupil.token })).me.role).toBe('spectator')
  expect((await server.join(links.host, { token: pupil.token })).me.role).toBe('host')
})

test('handing over swaps the roles, and a host cannot leave the room without one', async () => {
  const { host, pupil } = await classroom()
  expect(await host.send('set-role', { seat: host.me.id, role: 'player' })).toMatchObject({ code: 'forbidden' })
  expect(await host.send('remove-seat', { seat: host.me.id })).toMatchObject({ code: 'forbidden' })
  await host.send('hand-over', { seat: pupil.me.id })
  await pupil.until(() => pupil.me.role === 'host')
  expect(host.me.role).toBe('player')
})

test("after a hand-over, opening the host link afresh gives the host's role, and reconnecting does not", async () => {
  const { server, host, links, pupil } = await classroom()
  await host.send('hand-over', { seat: pupil.me.id })
  await server.restart()
  expect(await host.send('set-settings', { locked: true })).toMatchObject({ code: 'forbidden' })
  expect((await server.join(links.play, { token: host.token })).me.role).toBe('player')
  expect((await server.join(links.host, { token: host.token })).me).toMatchObject({ id: host.me.id, role: 'host' })
})

test('replacing the play link cuts off those who came by it, and retires it and its code', async () => {
  const { server, host, links, pupil } = await classroom()
  const watcher = await server.join(links.watch)
  const oldCode = host.invitation.code
  const closed = whenClosed(pupil)
  await host.send('replace-link', { link: 'play' })
  expect(await closed).toMatchObject({ code: 'removed' })
  expect(watcher.status).toBe('connected')

  await server.restart()
  await expect(server.join(links.play, { token: pupil.token })).rejects.toMatchObject({ code: 'bad-link' })
  expect((await server.post('/api/codes', { code: oldCode })).status).toBe(404)
  const { link } = await (await server.post('/api/codes', { code: host.invitation.code })).json()
  expect(link).toContain(`#${host.invitation.keys.play}`)
  expect((await server.join(link)).me.role).toBe('player')
})

test('a link can be replaced while the class stays in its seats', async () => {
  const { server, host, links, pupil } = await classroom()
  await host.send('replace-link', { link: 'play', keepPresent: true })
  await pupil.until(() => pupil.invitation.keys.play === host.invitation.keys.play)
  await expect(server.join(links.play)).rejects.toMatchObject({ code: 'bad-link' })
  await server.restart()
  expect(await pupil.reset()).toEqual({ ok: true })
})

test('a spectator makes a copy and is its host, and the first room is untouched', async () => {
  const { server, host, links } = await classroom()
  await host.send('set-title', { title: 'Friday club' })
  const answer = await (await server.join(links.watch)).send('copy-room', {})
  const copy = await server.join(answer.ok ? formatLink({ base: `${server.url}/`, ...answer }) : '')
  expect([copy.me.role, copy.state.title, toText(copy.puzzle)]).toEqual(['host', 'Friday club', 'S.G'])
  await copy.reset()
  expect(toText((await server.join(links.watch)).puzzle)).toBe('S.G')
})

test('deleting a room tells everyone, and leaves nothing of it', async () => {
  const { server, host, links, pupil } = await classroom()
  const closed = whenClosed(pupil)
  expect(await host.send('delete-room', {})).toEqual({ ok: true })
  expect(await closed).toMatchObject({ code: 'deleted' })
  await expect(server.join(links.host)).rejects.toMatchObject({ code: 'no-room' })
  expect(await server.rooms.services.store.database.db.selectFrom('versions').select('id').execute()).toEqual([])
})
