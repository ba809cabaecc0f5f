import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { backUp, restore } from '../store/backups.ts'
import { openStore } from '../store/open-store.ts'
import { tempFolder, testServer } from '../testing/test-server.ts'
import { builtServer } from './testing/built-server.ts'
import { runCli } from './testing/server-process.ts'

const built = builtServer()

async function refusal(flags: string[], env = {}) {
  const place = ['--host', '127.0.0.1', '--port', '0', '--data', tempFolder()]
  const { code, stdout, stderr } = await runCli(built, ['serve', ...place, ...flags], env)
  expect([code, stdout]).toEqual([1, ''])
  expect(stderr).toMatch(/^.*\.\n$/)
  return stderr.trim()
}

test('a second server on the same folder stops, and the first plays on', async () => {
  const server = await testServer()
  const { host } = await server.hostRoom()
  expect(await refusal(['--data', server.data])).toBe(
    `A running server is using the data folder ${server.data}; stop it first.`,
  )
  expect(await host.randomize()).toMatchObject({ ok: true })
})

test.each(['--port', '--metrics-port'])('a %s that is in use is named', async (flag) => {
  const { port } = new URL((await testServer()).url)
  expect(await refusal([flag, port])).toBe(`Port ${port} is in use; choose another with ${flag}.`)
})

test.each([
  [['--port', '70000'], {}, 'from 0 to 65535'],
  [[], { MAZEMATES_KEEP_DAYS: 'ever' }, 'MAZEMATES_KEEP_DAYS'],
  [['--public-url', 'example.org'], {}, 'must start with http'],
  [['--trust-proxy', 'true'], {}, 'addresses or subnets'],
  [['--trust-proxy', '1'], {}, 'addresses or subnets'],
  [['--log-level', 'loud'], {}, 'debug, info'],
  [['--database-url', 'mysql://me:hunter2@127.0.0.1/db'], {}, 'must start with postgres://'],
  [[], { DATABASE_URL: 'postgres://me:hunter2@127.0.0.1:port/db' }, 'PostgreSQL database cannot be opened'],
])('the bad setting %j %j is explained, without its password', async (flags, env, words) => {
  const sentence = await refusal(flags, env)
  expect(sentence).toContain(words)
  expect(sentence).not.toContain('hunter2')
})

test('a database from a newer release is refused', async () => {
  const data = tempFolder()
  const store = await openStore(data)
  await sql`insert into kysely_migration values ('999-later', '2099-01-01')`.execute(store.database.db)
  await store.close()
  expect(await refusal(['--data', data])).toContain('written by a newer release')
})

test('a data folder that holds something else is refused', async () => {
  const data = tempFolder()
  writeFileSync(join(data, 'mazemates.sqlite'), 'Dear diary, this is not a database at all.')
  expect(await refusal(['--data', data])).toBe(
    `The data folder ${data} cannot be opened: the file is not a database of Mazemates.`,
  )
})

test.each(['empty', 'missing'])('a database that is %s is named at every start, until it is restored', async (harm) => {
  const server = await testServer()
  const { links } = await server.hostRoom('S.G')
  const [file, backup] = [join(server.data, 'mazemates.sqlite'), join(tempFolder(), 'backup.sqlite')]
  await backUp(server, backup)
  await server.stop()
  if (harm === 'empty') truncateSync(file)
  else rmSync(file)

  expect(await refusal(['--data', server.data])).toContain(`The database ${file} is ${harm}`)
  await expect(backUp(server, `${backup}2`)).rejects.toThrow(`is ${harm}`)
  await expect(server.start()).rejects.toThrow(`is ${harm}`)
  await restore(server, backup)
  await server.start()
  expect((await server.join(links.play)).puzzle.maze.width).toBe(3)
})

test.each([1, 4096, 20_000])('a database that is cut to %i bytes is refused', async (size) => {
  const data = tempFolder()
  await (await openStore(data)).close()
  truncateSync(join(data, 'mazemates.sqlite'), size)
  await expect(openStore(data)).rejects.toThrow(/is empty|is damaged/)
})

test('an empty database stops the start in a folder that only release 1.0.0 has used, too', async () => {
  const data = tempFolder()
  const file = join(data, 'mazemates.sqlite')
  writeFileSync(file, '')
  await expect(openStore(data)).rejects.toThrow(`${file} is empty`)
})

test("an empty database is not opened beside a log of SQLite's, which that would delete", async () => {
  const data = tempFolder()
  const file = join(data, 'mazemates.sqlite')
  writeFileSync(file, '')
  writeFileSync(`${file}-wal`, 'rooms')
  await expect(openStore(data)).rejects.toThrow('is empty')
  expect([statSync(file).size, readFileSync(`${file}-wal`, 'utf8')]).toEqual([0, 'rooms'])
})
