import { expect, test } from 'vitest'
import { builtServer } from '../faults/testing/built-server.ts'
import { createRoomAt, joinForTest, serverProcess } from '../faults/testing/server-process.ts'
import { rawClient, tempFolder } from '../testing/test-server.ts'

const built = builtServer()

test('metrics count the game on a port of their own, and neither they nor the JSON log hold a secret', async () => {
  const server = await serverProcess(built, ['--data', tempFolder(), '--metrics-port', '0', '--log-level', 'debug'])
  const { id, links } = await createRoomAt(server.url)
  const host = await joinForTest(links.host, { name: 'Ada Lovelace' })
  const { code, keys } = host.invitation
  await host.randomize()
  await host.randomize({ width: 0, height: 0 })
  await (await rawClient(links.play)).ask(`${keys.play}`, {})
  await expect(joinForTest(`${links.host}x`)).rejects.toThrow()
  const headers = { 'content-type': 'application/json' }
  for (const body of [`{"code":"${code}"}`, `{"code":"${code}"`])
    await fetch(`${server.url}/api/codes`, { method: 'POST', headers, body })

  const metricsUrl = /Metrics: (\S+)/.exec(server.printed('stdout'))?.[1] as string
  expect(metricsUrl).toMatch(/^http:\/\/127\.0\.0\.1:/)
  const metrics = await (await fetch(metricsUrl)).text()
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'mazemates_rooms 1',
      'mazemates_connections 2',
      'mazemates_store_up 1',
      'mazemates_commands_total{command="randomize",outcome="ok"} 1',
      'mazemates_commands_total{command="randomize",outcome="malformed"} 1',
      'mazemates_command_seconds_count{command="randomize"} 2',
    ]),
  )
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404)
  expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({ ok: true, store: 'up' })

  await server.stop()
  expect(server.logs()).toContainEqual(expect.objectContaining({ level: 'info', msg: 'room created', room: id }))
  const everything = metrics + server.printed('stdout') + server.printed('stderr')
  const secrets = [code, host.token, 'Lovelace', ...Object.values(keys)]
  expect(secrets.filter((secret) => everything.includes(`${secret}`))).toEqual([])
})
