import { spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { whenResults } from '../testing/racing.ts'
import { testServer } from '../testing/test-server.ts'

test('100 players from one address finish a race, and all see the same ranking', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom(`
    S.........G
    .##########`)
  const players = [host, ...(await Promise.all(Array.from({ length: 99 }, () => server.join(links.play))))]
  await host.race.start({ maze: 'built', graceSeconds: 300 })

  await Promise.all(
    players.map(async (room, place) => {
      await room.until(() => room.phase === 'racing')
      for (let detour = 0; detour < place % 5; detour++) await Promise.all([room.move('SOUTH'), room.move('NORTH')])
      while (room.phase === 'racing') await room.move('EAST')
    }),
  )
  await whenResults(...players)

  const ranking = host.race.round?.results?.placings ?? []
  expect(new Set(ranking.map(({ name }) => name)).size).toBe(100)
  expect(ranking.filter(({ time, steps }) => time === null || time < steps * 100)).toEqual([])
  expect(new Set(ranking.map(({ wasted }) => wasted))).toEqual(new Set([0, 2, 4, 6, 8]))
  for (const room of players) expect(room.race.standings()).toEqual(ranking)
})

test('the example bot joins by link and finishes a race in fog', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom(`
    S...#...
    .##.#.#.
    ..#...#.
    #.###.#G`)
  // It imports the built package, as a student's copy would.
  const script = fileURLToPath(new URL('../../../../examples/bot.js', import.meta.url))
  const bot = spawn(process.execPath, [script, links.play], { stdio: 'inherit' })
  onTestFinished(() => void bot.kill())

  await host.until(() => host.state.race.ready.length === 1)
  await Promise.all([host.race.start(), host.send('call-off-race', {})])
  await host.until(() => host.state.race.ready.length === 1)
  await host.race.start({ maze: 'built', fog: true, onlyReady: true })
  await whenResults(host)
  expect(host.race.round).toMatchObject({
    fog: true,
    results: { placings: [{ name: 'Theseus', left: 0, points: 10 }] },
  })
})
