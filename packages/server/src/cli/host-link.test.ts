import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { builtServer } from '../faults/testing/built-server.ts'
import { runCli } from '../faults/testing/server-process.ts'
import { fillAsFirstRelease } from '../store/testing/upgrade-suite.ts'
import { tempFolder, testServer } from '../testing/test-server.ts'

const built = builtServer()

test("it prints the host link for a room's id, link or code, and the running server keeps the room", async () => {
  const server = await testServer()
  const { id, host, links } = await server.hostRoom()
  const { code, keys } = host.invitation
  const [room] = server.rooms.all
  const printed = async (args: string[], env = {}) =>
    (await runCli(built, ['host-link', '--data', server.data, ...args], env)).stdout
  expect(
    await Promise.all([
      printed([id]),
      printed([links.watch]),
      printed([`${code}`.toLowerCase(), '--host', '192.0.2.1'], { PORT: '8080' }),
      printed([links.play, '--public-url', 'https://example.org/maze']),
    ]),
  ).toEqual(
    ['http://localhost:3000', server.url, 'http://192.0.2.1:8080', 'https://example.org/maze'].map(
      (base) => `${base}/r/${id}#${keys.host}\n`,
    ),
  )
  expect(await host.randomize()).toMatchObject({ ok: true })
  expect(room.lease.status).toBe('held')
})

test('with no server running it changes nothing, even in a folder of release 1.0.0', async () => {
  const data = tempFolder()
  await fillAsFirstRelease({ data })
  const contents = () => readdirSync(data).map((name) => readFileSync(join(data, name), 'base64'))
  const before = contents()
  expect(await runCli(built, ['host-link', 'xn4lqngvd4', '--data', data])).toMatchObject({
    code: 0,
    stdout: 'http://localhost:3000/r/xn4lqngvd4#k4hmeo3mmdvg9hlb0k24\n',
  })
  expect(await runCli(built, ['host-link', 'other', '--data', data])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('No room has that id'),
  })
  expect(contents()).toEqual(before)
})

test('a folder with no database is named, and nothing is made', async () => {
  const parent = tempFolder()
  const data = join(parent, 'data')
  expect(await runCli(built, ['host-link', 'any', '--data', data])).toEqual({
    code: 1,
    stdout: '',
    stderr: `There is no database in ${data}; name it with --data.\n`,
  })
  expect(readdirSync(parent)).toEqual([])
})
