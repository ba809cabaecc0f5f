import { join } from 'node:path'
import { expect, test } from 'vitest'
import { builtServer } from '../faults/testing/built-server.ts'
import { createRoomAt, runCli, serverProcess } from '../faults/testing/server-process.ts'
import { openStore } from '../store/open-store.ts'
import { tempFolder, testServer } from '../testing/test-server.ts'
import { PASSWORD, testPostgres } from './testing/postgres.ts'
import { freePort } from './testing/programs.ts'

const built = builtServer()
const plain = testPostgres()
// Its certificate is self-signed, for the name "localhost", and it lets nobody in without encryption.
const encrypted = testPostgres({ hasTls: true })
const rootCert = `sslrootcert=${encrypted.certificate}`
const byName = (url: string) => url.replace('127.0.0.1', 'localhost')

test('with sslmode=require, every command says what to do about a self-signed certificate, and nothing else', async () => {
  const laptop = await testServer()
  const { id } = await laptop.createRoom()
  const backup = join(tempFolder(), 'backup.sqlite')
  await runCli(built, ['backup', backup, '--data', laptop.data])
  await laptop.stop()
  const env = { DATABASE_URL: `${await encrypted.createDatabase()}?sslmode=require` }
  for (const args of [
    ['serve', '--host', '127.0.0.1', '--port', '0'],
    ['move', '--data', laptop.data],
    ['host-link', id],
    ['backup', `${backup}2`],
    ['restore', backup],
  ]) {
    expect(await runCli(built, args, env)).toEqual({
      code: 1,
      stdout: '',
      stderr:
        "The PostgreSQL database cannot be opened: its certificate is not from an authority that Node trusts, and here sslmode=require checks that, unlike in psql. Add &sslrootcert=FILE to the URL, with the file of the authority's certificate, or use sslmode=no-verify to encrypt without checking it.\n",
    })
  }
})

test.each<[string, (url: string) => string]>([
  ['the authority', (url) => `${byName(url)}?sslmode=require&${rootCert}`],
  ['the authority alone', (url) => `${url}?sslmode=require&${rootCert}&uselibpqcompat=true`],
  ['nothing', (url) => `${url}?sslmode=no-verify`],
])('every command works, with no warning, when the URL says to check %s', async (_, remedy) => {
  const place = ['--database-url', remedy(await encrypted.createDatabase())]
  const server = await serverProcess(built, [...place, '--log-level', 'warn'])
  const { id } = await createRoomAt(server.url)
  expect([await server.stop(), server.printed('stderr')]).toEqual([0, ''])

  const laptop = await testServer()
  await laptop.createRoom()
  await laptop.stop()
  const backup = join(tempFolder(), 'backup.sqlite')
  for (const [args, printed] of [
    [['move', '--data', laptop.data], 'Moved 1 room.'],
    [['host-link', id], `/r/${id}#`],
    [['backup', backup], 'Backed up 2 rooms.'],
    [['restore', backup], 'Restored 2 rooms.'],
  ]) {
    const stdout = expect.stringContaining(printed as string)
    expect(await runCli(built, [...args, ...place])).toEqual({ code: 0, stdout, stderr: '' })
  }
})

test.each<[string, typeof plain, (url: string) => string | Promise<string>]>([
  ['not from an authority', encrypted, (url) => `${url}?sslmode=prefer`],
  ['not from an authority', encrypted, (url) => `${url}?sslmode=verify-ca`],
  ['for another host name', encrypted, (url) => `${url}?sslmode=require&${rootCert}`],
  ['sslrootcert, sslcert or sslkey names cannot be read', encrypted, (url) => `${url}?${rootCert}.lost`],
  ['needs &sslrootcert', encrypted, (url) => `${url}?sslmode=verify-ca&uselibpqcompat=true`],
  ['without encryption', encrypted, (url) => url],
  ['does not offer encryption', plain, (url) => `${url}?sslmode=require`],
  ['the user or the password is wrong', plain, (url) => url.replace('mazemates:', 'nobody:')],
  ['the URL has none', plain, (url) => url.replace(`:${PASSWORD}`, '')],
  ['no database of that name', plain, (url) => `${url}x`],
  ['URL is malformed', plain, (url) => url.replace('@', '#1@')],
  ['nothing listens', plain, async (url) => url.replace(/:\d+\//, `:${await freePort()}/`)],
  ['socket cannot be reached', plain, (url) => `${url}?host=${tempFolder()}`],
])('a failure to connect says "%s", without the password', async (words, postgres, spoil) => {
  const databaseUrl = await spoil(await postgres.createDatabase())
  const { message } = await openStore('', { databaseUrl }).catch((error) => error)
  expect(message).toContain(words)
  expect(message).not.toContain(PASSWORD)
})
