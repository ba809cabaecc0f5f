import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { toText } from '@mazemates/model/formats/text'
import { stackOrQueue } from '@mazemates/model/lessons/built-in/stack-or-queue'
import { expect, onTestFinished, test } from 'vitest'
import { DISK_FULL, NOT_SAVED } from '../errors.ts'
import { builtServer } from '../faults/testing/built-server.ts'
import { runCli } from '../faults/testing/server-process.ts'
import { moveToPostgres } from '../store/backups.ts'
import { passDays } from '../store/testing/harm.ts'
import { DEPTH_FIRST, granted, workOut } from '../testing/pupils.ts'
import { rawClient, tempFolder, testServer } from '../testing/test-server.ts'
import { PASSWORD, testPostgres } from './testing/postgres.ts'

const built = builtServer()
const postgres = testPostgres()
const clear = (x: number) => ({ tool: 'clear' as const, cells: [{ x, y: 0 }] })

/** A way to the database that can lose the answer to a write, or fall silent. */
async function faultyLine(databaseUrl: string) {
  const url = new URL(databaseUrl)
  const port = Number(url.port)
  const line = { url: '', loseNextWrite: false, lost: 0, silent: false }
  const sockets = new Set<Socket>()
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1')
    let doomed = false
    near.on('data', (bytes) => {
      if (line.loseNextWrite && bytes.includes('insert into "changes"')) [doomed, line.loseNextWrite] = [true, false]
      if (!line.silent) far.write(bytes)
    })
    far.on('data', (bytes) => {
      if (!doomed) return void (line.silent || near.write(bytes))
      // "Ready for query" comes after the commit.
      if (!bytes.includes('Z\0\0\0\x05I')) return
      line.lost++
      near.destroy()
    })
    for (const socket of [near, far]) {
      sockets.add(socket)
      socket.on('error', () => {}).on('close', () => [near, far].map((end) => end.destroy()))
    }
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    relay.close()
    for (const socket of sockets) socket.destroy()
  })
  url.port = String((relay.address() as AddressInfo).port)
  return Object.assign(line, { url: url.href })
}

test('a command that commits while its answer is lost is acknowledged, and applied once', async () => {
  const line = await faultyLine(await postgres.createDatabase())
  const { host } = await (await testServer({ databaseUrl: line.url })).hostRoom('S.G')
  line.loseNextWrite = true
  expect(await host.randomize()).toMatchObject({ ok: true })
  expect([line.lost, host.state.built.id]).toEqual([1, 3])
})

test.each(['stopped', 'silent'])('while the database is %s edits are refused, and then it recovers', async (fault) => {
  const line = await faultyLine(await postgres.createDatabase())
  const server = await testServer({ databaseUrl: line.url })
  const { host, links } = await server.hostRoom('S.###')
  const health = async () => (await (await fetch(`${server.url}/healthz`)).json()).store

  if (fault === 'stopped') await postgres.stop('cleanly')
  else line.silent = true
  await expect.poll(health).toBe('down')
  expect(await host.edit(clear(2))).toEqual(NOT_SAVED)
  const reloaded = await server.join(links.host, { token: host.token })
  expect(toText(reloaded.puzzle)).toBe('S.###')

  if (fault === 'stopped') await postgres.start()
  else line.silent = false
  await expect.poll(health).toBe('up')
  expect(await host.edit(clear(4))).toMatchObject({ ok: true })
  await expect.poll(() => toText(reloaded.puzzle)).toBe('S.##.')
})

test('a claim waits for the write that is in flight, and reads it', async () => {
  const databaseUrl = await postgres.createDatabase()
  const [old, next] = [await testServer({ databaseUrl }), await testServer({ databaseUrl })]
  const { host, links } = await old.hostRoom('S.###')
  await host.edit(clear(4))
  const { db } = next.rooms.services.store.database
  const waiting = async () => {
    const { rows } = await postgres.query(databaseUrl, "select from pg_stat_activity where wait_event_type = 'Lock'")
    return rows.length
  }
  // Holds each write after its guard has passed.
  await postgres.query(
    databaseUrl,
    `create function hold() returns trigger language plpgsql as 'begin perform pg_advisory_xact_lock(1); return new; end';
     create trigger hold before insert on changes for each row execute function hold()`,
  )
  const { edited, joined } = await db.transaction().execute(async (holder) => {
    await holder.selectNoFrom(({ fn, lit }) => fn('pg_advisory_xact_lock', [lit(1)]).as('held')).execute()
    const edited = host.edit(clear(2))
    await expect.poll(waiting).toBe(1)
    const joined = next.join(links.play.replace(old.url, next.url))
    await expect.poll(waiting).toBe(2)
    return { edited, joined }
  })
  expect(await edited).toMatchObject({ ok: true })
  expect(toText((await joined).puzzle)).toBe('S..#.')
})

test('a connection that the proxy would have sent elsewhere cannot take a room', async () => {
  const server = await testServer({ databaseUrl: await postgres.createDatabase() })
  const [routed, wanted] = [await server.createRoom(), await server.createRoom()]
  await expect(rawClient(routed.links.play, { room: wanted.id })).rejects.toMatchObject({ code: 'malformed' })
  expect(server.rooms.heldIds).toEqual([])
})

test('a wrong password stops start-up with a sentence that does not repeat it', async () => {
  const url = (await postgres.createDatabase()).replace(PASSWORD, 'hunter2')
  expect(await runCli(built, ['serve', '--host', '127.0.0.1', '--port', '0'], { DATABASE_URL: url })).toEqual({
    code: 1,
    stdout: '',
    stderr: 'The PostgreSQL database cannot be opened: the user or the password is wrong.\n',
  })
})

test('a data folder moves into PostgreSQL with its links, seats and history, and a backup brings it out again', async () => {
  const laptop = await testServer()
  const { host, links } = await laptop.hostRoom('S.###')
  await host.send('save-version', { name: 'Mine' })
  const databaseUrl = await postgres.createDatabase()
  const move = () => runCli(built, ['move', '--data', laptop.data, '--database-url', databaseUrl])
  expect((await move()).stderr).toContain('stop it first')
  await laptop.stop()
  expect(await move()).toMatchObject({ code: 0, stdout: 'Moved 1 room.\n' })

  const server = await testServer({ databaseUrl })
  const moved = await server.join(links.play.replace(laptop.url, server.url), { token: host.token })
  expect([moved.me.name, moved.me.role, moved.invitation]).toEqual(['Ada', 'host', host.invitation])
  expect(await moved.send('list-versions', {})).toMatchObject({ versions: [{ label: 'Mine' }, {}, {}] })
  await moved.edit(clear(4))
  expect(await move()).toMatchObject({ code: 0, stdout: 'Moved 0 rooms.\n' })

  const file = join(tempFolder(), 'backup.sqlite')
  expect(await runCli(built, ['backup', file, '--database-url', databaseUrl])).toMatchObject({ code: 0 })
  await moved.reset()
  expect(await runCli(built, ['restore', file, '--database-url', databaseUrl])).toMatchObject({ code: 0 })
  await expect.poll(() => toText(moved.puzzle)).toBe('S.##.')
  await runCli(built, ['restore', file, '--data', laptop.data])
  await laptop.start()
  expect(toText((await laptop.join(links.play)).puzzle)).toBe('S.##.')
})

test('lessons and marks outlast a move to PostgreSQL, and come back from its backup', async () => {
  const laptop = await testServer()
  const { host, links } = await laptop.hostRoom()
  await granted(host.send('save-lesson', stackOrQueue))
  const { exercise } = await granted(host.exercises.set(DEPTH_FIRST))
  async function handInAs(name: string, link: string) {
    const pupil = await laptop.join(link, { name })
    const { work } = await granted(pupil.exercises.start(exercise))
    await granted(pupil.exercises.handIn(work, workOut(DEPTH_FIRST, work)))
  }
  await handInAs('Bo', links.play)
  const { lessons } = await granted(host.send('get-lessons', {}))
  await laptop.stop()

  const databaseUrl = await postgres.createDatabase()
  await moveToPostgres({ data: laptop.data, databaseUrl })
  const school = await testServer({ databaseUrl })
  await handInAs('Cy', links.play.replace(laptop.url, school.url))
  const file = join(tempFolder(), 'backup.sqlite')
  expect(await runCli(built, ['backup', file, '--database-url', databaseUrl])).toMatchObject({ code: 0 })
  expect(await runCli(built, ['restore', file, '--data', laptop.data])).toMatchObject({ code: 0 })

  await laptop.start()
  const teacher = await laptop.join(links.host)
  expect(lessons).toMatchObject([{ title: stackOrQueue.title }])
  expect((await granted(teacher.send('get-lessons', {}))).lessons).toEqual(lessons)
  expect((await granted(teacher.exercises.marks(exercise))).standings).toMatchObject([
    { name: 'Bo', scores: { best: 100 } },
    { name: 'Cy', scores: { best: 100 } },
  ])
})

test('a room that is moved keeps its age', async () => {
  const laptop = await testServer()
  await passDays(laptop.rooms.services.store, 100)
  const old = await laptop.rooms.maker.create('')
  await passDays(laptop.rooms.services.store, 31)
  const young = await laptop.rooms.maker.create('')
  await laptop.stop()
  const databaseUrl = await postgres.createDatabase()
  await moveToPostgres({ data: laptop.data, databaseUrl })

  const { store } = (await testServer({ databaseUrl })).rooms.services
  expect(await store.findByCode(old.access.code)).toMatchObject({ hasLapsed: true })
  expect(await store.findByCode(young.access.code)).toMatchObject({ hasLapsed: false })
  expect([await store.deleteUnused(31), await store.deleteUnused(30)]).toEqual([0, 1])
})

test('when PostgreSQL says that its disk is full, so does the server; people join, rooms can be deleted, and it recovers', async () => {
  const databaseUrl = await postgres.createDatabase()
  const server = await testServer({ databaseUrl })
  const [{ host, links }, doomed] = [await server.hostRoom('S.###'), await server.hostRoom()]
  const health = async () => (await fetch(`${server.url}/healthz`)).json()
  await postgres.query(
    databaseUrl,
    `create function refuse() returns trigger language plpgsql as 'begin raise disk_full; end';
     create trigger refuse before insert on changes for each row execute function refuse()`,
  )
  expect(await host.edit(clear(2))).toEqual(DISK_FULL)
  await server.rooms.services.store.space.tend()
  expect(await health()).toEqual({ ok: true, store: 'down', reason: 'disk-full' })
  expect(toText((await server.join(links.watch)).puzzle)).toBe('S.###')
  expect(await doomed.host.send('delete-room', {})).toEqual({ ok: true })

  await postgres.query(databaseUrl, 'drop trigger refuse on changes')
  await expect.poll(health).toEqual({ ok: true, store: 'up' })
  expect(await host.edit(clear(2))).toMatchObject({ ok: true })
})

test('host-link reads PostgreSQL, and leaves a database that is not ours as it is', async () => {
  const databaseUrl = await postgres.createDatabase()
  const hostLink = (room: string) => runCli(built, ['host-link', room], { DATABASE_URL: databaseUrl })
  expect(await hostLink('any')).toMatchObject({ code: 1, stderr: 'Mazemates has never used that database.\n' })
  expect((await postgres.query(databaseUrl, "select from pg_tables where schemaname = 'public'")).rows).toEqual([])
  const { links } = await (await testServer({ databaseUrl })).hostRoom()
  expect((await hostLink(links.watch)).stdout).toBe(`${links.host}\n`)
})
