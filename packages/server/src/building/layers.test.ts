import { parseText } from '@mazemates/model/formats/text'
import { LIMITS } from '@mazemates/protocol/limits'
import { expect, test } from 'vitest'
import { cells, costsIn } from '../testing/drawing.ts'
import { east, placingOf, run, whenResults } from '../testing/racing.ts'
import { simulation } from '../testing/simulation.ts'
import { testServer } from '../testing/test-server.ts'

test('a layer goes with its maze through the wire, a restart, resize, undo, history and a copy', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom()
  await host.import(parseText('S2#94G'))
  await host.send('save-version', { name: 'Muddy' })
  await server.restart()
  expect(costsIn(await server.join(links.watch))).toBe('12#941')

  await host.send('resize', { width: 4, height: 2 })
  expect(costsIn(host)).toBe('12#9####')
  await host.undo()
  expect(costsIn(host)).toBe('12#941')

  // Only a layer differs, so this must be a version of its own.
  await host.import(parseText('S2#95G'))
  await host.reset()
  const { versions } = await host.send('list-versions', {})
  const restored = []
  for (const { id } of versions) {
    await host.send('restore-version', { version: id })
    restored.push(costsIn(host))
  }
  expect(restored).toEqual(expect.arrayContaining(['12#941', '12#951']))

  await host.import(parseText('S3G'))
  const copy = await host.send('copy-room', {})
  expect(costsIn(await server.join(`${server.url}/r/${copy.id}#${copy.key}`))).toBe('131')
})

test("filling a cell forgets its layers' values, and undo brings them back, on every screen and in the store", async () => {
  const sim = await simulation()
  const [host, friend] = [await sim.host(), await sim.join('play')]
  const everywhere = async (command) => {
    await sim.clock.during(command)
    await sim.clock.advance(1)
    return new Set([host, friend, (await sim.room()).state.built].map(costsIn))
  }
  await everywhere(host.import(parseText('S234G')))
  const takeBack = host.sketch({ tool: 'fill', cells: cells('1,0') })
  expect(costsIn(host)).toBe('1#341')
  takeBack()
  expect(costsIn(host)).toBe('12341')

  expect(await everywhere(host.edit({ tool: 'fill', cells: cells('1,0 2,0') }))).toEqual(new Set(['1##41']))
  expect(await everywhere(friend.edit({ tool: 'clear', cells: cells('2,0') }))).toEqual(new Set(['1#141']))
  const undone = host.undo()
  expect(await everywhere(undone)).toEqual(new Set(['12141']))
  expect(await undone).toEqual({ ok: true, kept: 1 })
  expect(await everywhere(host.redo())).toEqual(new Set(['1#141']))
  expect(await everywhere(host.undo())).toEqual(new Set(['12141']))
  await sim.restart()
  expect(costsIn((await sim.room()).state.built)).toBe('12141')
})

test('a cell that redo cannot fill again keeps its values, and counts as kept', async () => {
  const sim = await simulation()
  const host = await sim.host()
  await sim.clock.during(host.import(parseText('S4.G')))
  const friend = await sim.join('play')
  await sim.clock.during(host.edit({ tool: 'fill', cells: cells('1,0') }))
  await sim.clock.during(host.undo())
  await sim.clock.during(friend.edit({ tool: 'goal', cells: cells('1,0') }))
  expect([await sim.clock.during(host.redo()), costsIn(host)]).toEqual([{ ok: true, kept: 1 }, '1411'])
})

test.each([false, true])('the server, prediction and bots time a costly step alike, in fog: %s', async (fog) => {
  const sim = await simulation()
  const host = await sim.host(undefined, { roundTripMs: 200 })
  await sim.clock.during(host.import(parseText(`S${'.'.repeat(15)}482G`)))
  await sim.clock.during(host.send('add-bot', { level: 'hard' }))
  await sim.clock.during(host.race.start({ maze: 'built', fog }))
  await sim.clock.during(run(host, east(19)))
  // The racer's own screen took as long as the server counts.
  expect(Math.round(host.now() - host.race.round.startsAt)).toBe(3000)
  await sim.clock.during(whenResults(host))
  expect(placingOf(host).time).toBe(3000)
  const { runs } = await sim.clock.during(host.send('get-runs', {}))
  expect(runs[1].times[17] - runs[1].times[16]).toBeGreaterThan(800)
})

test('a client that takes water for floor runs far ahead, and the server still makes every one of its steps', async () => {
  const sim = await simulation()
  const steps = 3 * LIMITS.movesWaiting
  const host = await sim.host()
  await sim.clock.during(host.import(parseText(`S${'8'.repeat(steps - 1)}G`)))
  await sim.clock.during(host.race.start({ maze: 'built' }))
  host.puzzle.maze.layers.replace('cost', new Uint8Array(steps + 1))
  await sim.clock.during(Promise.all([run(host, east(steps)), whenResults(host)]))
  expect(placingOf(host)).toMatchObject({ steps, time: 800 * (steps - 1) + 100 })
  expect(host.line.traffic.filter(([name]) => name === 'move-refused')).toEqual([])
})
