import { readdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { toText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { backUp, restore } from '../store/backups.ts'
import { flipByte, passDays } from '../store/testing/harm.ts'
import { tempFolder, testServer } from '../testing/test-server.ts'
import { builtServer } from './testing/built-server.ts'
import { runCli } from './testing/server-process.ts'
import { workload } from './testing/workload.ts'

const built = builtServer()
const newFile = () => join(tempFolder(), 'backup.sqlite')

test('a backup made while people draw holds all that was acknowledged before it, and opens in a new folder', async () => {
  const server = await testServer()
  const load = await workload(server.url, 2)
  await load.everyoneSaves()
  const [drawn] = load.rooms
  const before = drawn.acknowledged.length
  const file = newFile()
  expect(await runCli(built, ['backup', file, '--data', server.data])).toEqual({
    code: 0,
    stdout: 'Backed up 2 rooms.\n',
    stderr: '',
  })
  expect(readdirSync(dirname(file))).toEqual(['backup.sqlite'])
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600)
  await load.stop()
  await load.check()
  expect(load.refusals()).toEqual([])

  const data = join(tempFolder(), 'new')
  expect(await runCli(built, ['restore', file, '--data', data])).toMatchObject({ stdout: 'Restored 2 rooms.\n' })
  const other = await testServer({ data })
  const host = await other.join(drawn.links.watch.replace(server.url, other.url), { token: drawn.people[0].token })
  expect(host.me.role).toBe('host')
  expect(host.state.built.version).toBeGreaterThanOrEqual(before)
  expect(host.puzzle.maze.count('OPEN')).toBe(host.state.built.version)
})

test('a restore under a running server takes those in the room back with it, and leaves newer rooms alone', async () => {
  const server = await testServer()
  const [first, second] = [await server.hostRoom('S.G'), await server.hostRoom('G.S')]
  await first.host.send('save-version', { name: 'Mine' })
  const file = newFile()
  await runCli(built, ['backup', file, '--data', server.data])
  await first.host.reset({ width: 2, height: 1 })
  await second.host.send('delete-room', {})
  const newer = await server.hostRoom('SG')

  expect(await runCli(built, ['restore', file, '--data', server.data, '--room', first.id])).toMatchObject({ code: 0 })
  await expect.poll(() => toText(first.host.puzzle)).toBe('S.G')
  expect(await first.host.send('list-versions', {})).toMatchObject({ versions: [{ label: 'Mine' }, {}, {}] })
  await expect(server.join(second.links.play)).rejects.toMatchObject({ code: 'no-room' })

  await runCli(built, ['restore', file, '--data', server.data])
  expect(toText((await server.join(second.links.play)).puzzle)).toBe('G.S')
  expect(toText((await server.join(newer.links.play)).puzzle)).toBe('SG')
  expect(await first.host.edit({ tool: 'fill', cells: [{ x: 1, y: 0 }] })).toMatchObject({ ok: true })
})

test('a backup or restore that cannot be right is refused in a sentence, and overwrites nothing', async () => {
  const [data, empty] = [tempFolder(), newFile()]
  writeFileSync(empty, '')
  const complaint = async (...args: string[]) => {
    const { code, stderr } = await runCli(built, [...args, '--data', data])
    expect(code).toBe(1)
    return stderr
  }
  expect(await complaint('backup', empty)).toContain('exists already')
  expect(await complaint('backup', newFile())).toContain('There is no database in')
  expect(await complaint('restore', empty)).toContain('is not a backup')
  expect(await complaint('move')).toContain('--database-url')
  expect(readdirSync(data)).toEqual([])
})

test('a damaged room is named and left out of a backup, and an earlier backup mends it', async () => {
  const server = await testServer()
  const [hurt] = [await server.hostRoom('S.G'), await server.hostRoom()]
  const earlier = newFile()
  await backUp(server, earlier)
  await flipByte(
    server.rooms.services.store,
    { table: 'changes', column: 'data', where: { room_id: hurt.id, seq: 0 } },
    200,
  )

  expect(await runCli(built, ['backup', newFile(), '--data', server.data])).toEqual({
    code: 1,
    stdout: 'Backed up 1 room.\n',
    stderr: `These rooms are damaged, and were left out: ${hurt.id}.\n`,
  })
  await restore(server, earlier, hurt.id)
  expect(toText((await server.join(hurt.links.play)).puzzle)).toBe('S.G')
})

test('a restore counts as opening a room, and does not bring a lapsed code back', async () => {
  const [server, other] = [await testServer(), await testServer()]
  const lapsed = await server.rooms.maker.create('')
  await passDays(server.rooms.services.store, 364)
  const recent = await server.rooms.maker.create('')
  const file = newFile()
  await backUp(server, file)
  const { store } = other.rooms.services
  await passDays(store, 1000)
  await restore(other, file)

  await passDays(store, 2)
  expect(await store.deleteUnused(365)).toBe(0)
  expect(await store.findByCode(lapsed.access.code)).toBeNull()
  expect(await store.findByCode(recent.access.code)).toMatchObject({ hasLapsed: false })
  await store.recount()
  expect(store.bytes).toBe(server.rooms.services.store.bytes)
})
