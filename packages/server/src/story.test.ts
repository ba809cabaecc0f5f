import { toText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { testServer } from './testing/test-server.ts'

test('two friends draw, walk, solve and race in one maze, and find it again after a restart', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom()
  const friend = await server.join(links.play, { name: 'Otter' })
  expect([friend.puzzle.getWidth(), friend.puzzle.getHeight()]).toEqual([20, 20])

  await host.reset({ width: 4, height: 2 })
  const row = [0, 1, 2, 3].map((x) => ({ x, y: 0 }))
  expect(await host.edit({ tool: 'clear', cells: row })).toEqual({ ok: true, refused: [] })
  await host.edit({ tool: 'explorer', cells: [row[0]] })
  await friend.until(() => friend.explorer)
  await friend.edit({ tool: 'goal', cells: [row[3]] })
  await friend.move('EAST')
  await host.until(() => host.state.explorers.get(friend.me.id)?.position.x === 1)
  expect(await friend.solve({ search: 'dfs' })).toMatchObject({ ok: true, steps: 2, visited: 3 })

  expect(await host.race.start({ maze: 'built', graceSeconds: 1 })).toEqual({ ok: true })
  await friend.until(() => friend.phase === 'racing')
  for (let step = 0; step < 3; step++) await friend.move('EAST')
  await host.until(() => host.phase === 'results')
  expect(host.race.standings()).toMatchObject([
    { name: 'Otter', rank: 1, steps: 3, points: 10 },
    { name: 'Ada', rank: 2, time: null, left: 3, points: 0 },
  ])

  await server.stop()
  await friend.until(() => friend.status === 'reconnecting')
  const drawnOffline = friend.edit({ tool: 'clear', cells: [{ x: 0, y: 1 }] })
  await server.start()
  expect(await drawnOffline).toEqual({ ok: true, refused: [] })
  await host.until(() => host.puzzle.canEnter({ x: 0, y: 1 }))
  for (const room of [host, friend]) expect(toText(room.puzzle)).toBe('S..G\n.###')
  expect(host.state.seats).toMatchObject([
    { name: 'Ada', role: 'host', points: 0 },
    { name: 'Otter', role: 'player', points: 10 },
  ])
})
