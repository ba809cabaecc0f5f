import { parseText } from '@mazemates/model/formats/text'
import { formatLink } from '@mazemates/protocol/links'
import { expect, test } from 'vitest'
import { east, run, whenResults } from '../testing/racing.ts'
import { testServer } from '../testing/test-server.ts'

/** What a page sends with every link that it opens, while its token is new for each link. */
const PUPIL = { person: 'the-browser-of-a-pupil' }
const TEACHER = { person: 'the-browser-of-a-teacher' }

async function classroom() {
  const server = await testServer()
  const { links, id } = await server.createRoom()
  const host = await server.join(links.host, TEACHER)
  const pupil = await server.join(links.play, PUPIL)
  const linkNow = (kind) => formatLink({ base: `${server.url}/`, id, key: host.invitation.keys[kind] })
  return { server, links, host, pupil, linkNow }
}

test('an absent pupil keeps their seat and points through a replaced link, and needs the new one', async () => {
  const { server, links, host, pupil, linkNow } = await classroom()
  await host.import(parseText('S.G'))
  await host.race.start({ maze: 'built' })
  await Promise.all([run(pupil, east(2)), run(host, east(2)), whenResults(host, pupil)])
  const { id, points } = pupil.me
  expect(points).toBeGreaterThan(0)
  pupil.close()
  await host.until(() => host.state.seats[1].presence === 'gone')
  await host.send('replace-link', { link: 'play', keepPresent: true })
  await server.restart()

  const { token } = pupil
  await expect(server.join(links.play, { ...PUPIL, token })).rejects.toMatchObject({ code: 'bad-link' })
  await expect(server.join(links.watch, { ...PUPIL, token })).rejects.toMatchObject({ code: 'bad-link' })
  expect((await server.join(linkNow('play'), PUPIL)).me).toMatchObject({ id, points, role: 'player' })
})

test('a program gets its seat back with its token and the new link', async () => {
  const { server, links, host, linkNow } = await classroom()
  const program = await server.join(links.play)
  await host.send('replace-link', { link: 'play' })
  expect((await server.join(linkNow('play'), { token: program.token })).me.id).toBe(program.me.id)
})

test('a kept pupil who opens the new link has one seat, in both tabs', async () => {
  const { server, host, pupil, linkNow } = await classroom()
  await host.send('replace-link', { link: 'play', keepPresent: true })
  const secondTab = await server.join(linkNow('play'), PUPIL)
  expect([secondTab.me.id, secondTab.state.seats.length]).toEqual([pupil.me.id, 2])
  await server.restart()
  for (const tab of [pupil, secondTab]) expect(await tab.send('set-profile', { color: 1 })).toEqual({ ok: true })
})

test('a browser that had a seat in release 1.0.0 is known by the token that it had then', async () => {
  const { server, links, host, linkNow } = await classroom()
  const before = await server.join(links.play)
  await host.send('replace-link', { link: 'play' })
  expect((await server.join(linkNow('play'), { person: before.token })).me.id).toBe(before.me.id)
})

test('a removal holds for every link and every tab, until the host lets people back', async () => {
  const { server, links, host, pupil, linkNow } = await classroom()
  const watchingTab = await server.join(links.watch, PUPIL)
  await host.send('remove-seat', { seat: pupil.me.id })
  await expect.poll(() => watchingTab.status).toBe('closed')
  await host.send('replace-link', { link: 'play' })
  await server.restart()
  for (const identity of [PUPIL, { token: pupil.token }]) {
    for (const link of [linkNow('play'), links.watch]) {
      await expect(server.join(link, identity)).rejects.toMatchObject({ code: 'removed' })
    }
  }
  await host.send('forget-removals', {})
  expect((await server.join(linkNow('play'), PUPIL)).me.role).toBe('player')
})

test("the watch link in the host's browser is a spectator for a TV, and removing that bars nobody", async () => {
  const { server, links, host } = await classroom()
  const tv = await server.join(links.watch, TEACHER)
  expect([tv.me.role, Object.keys(tv.invitation.keys)]).toEqual(['spectator', ['watch']])
  await host.send('remove-seat', { seat: tv.me.id })
  expect((await server.join(links.play, TEACHER)).me).toMatchObject({ id: host.me.id, role: 'host' })
  expect((await server.join(links.watch, { ...TEACHER, token: tv.token })).me.role).toBe('spectator')
})

test("the host's name for a pupil holds on the watch link too, whichever came first", async () => {
  const { server, links, host, pupil } = await classroom()
  await host.send('rename-seat', { seat: pupil.me.id, name: 'Pat' })
  const watching = await server.join(links.watch, { ...PUPIL, name: 'Rude' })
  expect(watching.me.name).toBe('Pat 2')
  await server.restart()
  expect(await watching.send('set-profile', { name: 'Rude' })).toMatchObject({ code: 'forbidden' })
  await host.send('rename-seat', { seat: pupil.me.id, name: 'Sam' })
  expect(host.seats.slice(1).map(({ name }) => name)).toEqual(['Sam', 'Sam 2'])
})

test('a hand-over made under release 1.0.0 outlasts the reconnection of the former host', async () => {
  const { server, host, pupil } = await classroom()
  await host.send('hand-over', { seat: pupil.me.id })
  const room = await server.rooms.open(host.id)
  const { hostClients, ...asStoredThen } = room.records.admissions.find(({ seat }) => seat === host.me.id)
  await room.scheduler.inTurn(() => room.commit({ entries: [{ type: 'admitted', ...asStoredThen }] }))
  await server.restart()
  expect(await host.send('set-settings', { locked: true })).toMatchObject({ code: 'forbidden' })
})

test('a pupil who was made a spectator stays one on the new play link', async () => {
  const { server, host, pupil, linkNow } = await classroom()
  await host.send('set-role', { seat: pupil.me.id, role: 'spectator' })
  await host.send('replace-link', { link: 'play' })
  expect((await server.join(linkNow('play'), PUPIL)).me.role).toBe('spectator')
})

test('whoever had a host link that was replaced is only a player on the play link', async () => {
  const { server, links, host } = await classroom()
  const intruder = await server.join(links.host, PUPIL)
  await host.send('replace-link', { link: 'host' })
  await expect(server.join(links.host, { ...PUPIL, token: intruder.token })).rejects.toMatchObject({ code: 'bad-link' })
  expect((await server.join(links.play, PUPIL)).me.role).toBe('player')
})
