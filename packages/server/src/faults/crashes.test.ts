import { parseText } from '@mazemates/model/formats/text'
import { Random } from '@mazemates/model/random'
import { expect, test } from 'vitest'
import { tempFolder } from '../testing/test-server.ts'
import { builtServer } from './testing/built-server.ts'
import { createRoomAt, joinForTest, serverProcess } from './testing/server-process.ts'
import { PATIENCE, workload } from './testing/workload.ts'

const built = builtServer()

test('through 20 kills every acknowledged edit is kept once, and everyone keeps their seat', {
  timeout: 600_000,
}, async () => {
  const server = await serverProcess(built, ['--data', tempFolder()])
  const load = await workload(server.url, 4)
  const random = new Random(7)
  for (let kills = 0; kills < 20; kills++) {
    // From before anyone is back to well after all are.
    const enough = load.acknowledged() + random.below(120)
    await expect.poll(load.acknowledged, { ...PATIENCE, interval: 3 }).toBeGreaterThanOrEqual(enough)
    await server.end('SIGKILL')
    await server.start()
  }
  await load.everyoneSaves()
  await load.stop()
  await server.end('SIGKILL')
  await server.start()

  await load.check()
  expect(load.refusals()).toEqual([])
  console.log(`${load.acknowledged()} edits acknowledged, and each kept once.`)
})

test('asked to stop, it finishes the command in hand and exits cleanly, and the next server takes the rest', async () => {
  const server = await serverProcess(built, ['--data', tempFolder()])
  const load = await workload(server.url, 2)
  const host = await joinForTest((await createRoomAt(server.url)).links.host)
  await load.everyoneSaves()
  // They are decided in turn, so once the first is answered the second is in hand.
  const first = host.send('set-title', { title: 'Big' })
  const big = host.randomize({ width: 1000, height: 1000 })
  await first

  expect(await server.stop()).toBe(0)
  expect(server.logs().filter(({ level }) => level !== 'info')).toEqual([])
  expect(server.logs().at(-1)).toMatchObject({ msg: 'stopped' })
  await server.start()
  expect(await big).toMatchObject({ ok: true })
  await host.until(() => host.status === 'connected')
  expect([host.state.built.id, host.puzzle.getWidth()]).toEqual([2, 1000])
  await load.everyoneSaves()
  await load.stop()
  await load.check()
  expect(load.refusals()).toEqual([])
})

// On Windows only the console sends these. From another program they kill at once.
test.skipIf(process.platform === 'win32').each(['SIGTERM', 'SIGINT', 'SIGHUP'] as const)(
  '%s asks it to stop',
  async (signal) => {
    const server = await serverProcess(built, ['--data', tempFolder()])
    expect(await server.end(signal)).toBe(0)
    expect(server.logs().slice(-2)).toMatchObject([{ msg: 'stopping', signal }, { msg: 'stopped' }])
  },
)

test('a race cut off by a crash is called off with a message, and earlier scores stand', async () => {
  const server = await serverProcess(built, ['--data', tempFolder()])
  const host = await joinForTest((await createRoomAt(server.url)).links.host)
  await host.import(parseText('SG'))
  await host.race.start({ maze: 'built' })
  await host.until(() => host.phase === 'racing')
  await host.move('EAST')
  await host.until(() => host.phase === 'results')
  await host.race.start({ maze: 'built' })

  const messages: string[] = []
  host.on('event', (event) => event.type === 'race-called-off' && messages.push(event.message))
  await server.end('SIGKILL')
  await server.start()
  await host.until(() => host.phase === 'open')
  expect(messages).toEqual([expect.stringContaining('called off')])
  expect(host.me.points).toBe(10)
})
