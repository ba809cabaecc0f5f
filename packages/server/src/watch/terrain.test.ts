import { toText } from '@mazemates/model/formats/text'
import { followRecipe } from '@mazemates/protocol/watch/follow-recipe'
import { expect, test } from 'vitest'
import { cells } from '../testing/drawing.ts'
import { rawClient, testServer } from '../testing/test-server.ts'

const LONG_WAY_ROUND = `
  S99G
  .##.
  ....`

async function classroom(rows = LONG_WAY_ROUND) {
  const server = await testServer()
  const { host, links } = await server.hostRoom(rows)
  return { server, links, host, player: await server.join(links.play, { name: 'Otter' }) }
}

const costsOf = (room) => room.watch.results.map(({ cost }) => cost)
const canFollow = (room) => followRecipe(room.watch.playback.recipe, room.puzzle.maze).ok

test('a solve gives steps and cost, and the heuristic and weight reach every screen', async () => {
  const { host, player } = await classroom()
  expect(await host.solve({ search: 'dijkstra' })).toMatchObject({ steps: 7, cost: 7 })
  expect(await host.solve({ search: 'bfs' })).toMatchObject({ steps: 3, cost: 19 })
  await host.watch.compare({ searches: ['dijkstra', 'astar'], heuristic: 'straight-line', weight: 10, finished: true })
  await player.until(() => player.watch.results.length === 2)
  expect([costsOf(player), canFollow(player), player.watch.step]).toEqual([[7, 19], true, player.watch.length])
  expect(player.watch.playback.recipe.lowestCost).toBe(7)
})

test.each([
  [{ search: 'bfs', weight: 2 }, 'Only A* takes a heuristic and a weight'],
  [{ search: 'astar', weight: 11 }, 'weight'],
  [{ search: 'astar', heuristic: 'psychic' }, 'heuristic'],
])('solve with %j is refused with the reason', async (options, reason) => {
  const { host } = await classroom()
  expect(await host.solve(options)).toMatchObject({ ok: false, message: expect.stringContaining(reason) })
})

test('a question goes by the weight that is playing', async () => {
  const { host } = await classroom()
  for (const [weight, cell] of [
    [1, { x: 0, y: 1 }],
    [10, { x: 1, y: 0 }],
  ]) {
    await host.solve({ search: 'astar', weight })
    await host.watch.seek(5)
    await host.watch.ask()
    await host.watch.reveal()
    expect(host.watch.question.reveal.cell).toEqual(cell)
  }
})

test.each([
  [LONG_WAY_ROUND, { search: 'bfs' }, true],
  [LONG_WAY_ROUND, { search: 'astar' }, false],
  ['S..G', { search: 'astar' }, true],
  ['S..G', { search: 'astar', weight: 2 }, false],
  ['S..G', { search: 'dijkstra' }, false],
])('a client of 1.0.0 is shown only what it would work out alike: on %j, %j is %s', async (rows, options, isShown) => {
  const { host, links } = await classroom(rows)
  await host.solve(options)
  const { snapshot } = await rawClient(links.watch)
  expect(snapshot.state.watch.playback !== null).toBe(isShown)
})

test('strokes sent without waiting each redraw the finished searches, for a pupil who scrubs alone too', async () => {
  const { host, player } = await classroom()
  await host.watch.compare({ searches: ['bfs', 'dijkstra'], finished: true })
  await player.until(() => player.watch.playback)
  await player.watch.seek(2)
  const answers = await Promise.all([
    host.watch.redraw({ tool: 'terrain', cost: 2, cells: cells('1,0 2,0') }),
    host.watch.redraw({ tool: 'fill', cells: cells('1,0') }),
    host.watch.redraw({ tool: 'goal', cells: cells('2,0') }),
    host.watch.redraw({ tool: 'explorer', cells: cells('3,2') }),
  ])
  expect(answers.map(({ results }) => results[1].cost)).toEqual([5, 7, 9, 4])
  await player.until(() => costsOf(player)[1] === 4)
  expect([toText(player.puzzle), canFollow(player)]).toEqual(['.#G.\n.##.\n...S', true])
  expect([player.watch.step, player.watch.isPlaying]).toEqual([player.watch.length, false])
})

test('a redrawn stroke is an edit like any other: it is undone, and outlasts a restart', async () => {
  const { server, host } = await classroom()
  await host.solve({ search: 'dijkstra' })
  await host.watch.redraw({ tool: 'fill', cells: cells('1,0') })
  await host.watch.redraw({ tool: 'terrain', cost: 4, cells: cells('0,2') })
  await host.watch.redraw({ tool: 'fill', cells: cells('2,2') })
  await host.undo()
  expect(host.watch.playback).toBeNull()
  await server.restart()
  await host.send('get-undo', {})
  expect(toText(host.puzzle)).toBe('S#9G\n.##.\n4...')
})

test('searches that began at an explorer keep that start until it is walled in', async () => {
  const { host } = await classroom()
  await host.move('SOUTH')
  await host.solve({ search: 'dijkstra' })
  await host.watch.redraw({ tool: 'fill', cells: cells('1,0') })
  expect(host.watch.playback.recipe.start).toEqual({ x: 0, y: 1 })
  await host.watch.redraw({ tool: 'fill', cells: cells('0,1') })
  expect(host.watch.playback.recipe.start).toEqual({ x: 0, y: 0 })
  expect(host.watch.results).toMatchObject([{ outcome: 'no-trail', cost: null }])
})

test('only the leader redraws, by the rules, a search of a small maze, outside a question', async () => {
  const { host, player } = await classroom()
  const stroke = { tool: 'fill', cells: cells('1,0') }
  expect(await host.watch.redraw(stroke)).toMatchObject({ code: 'not-now' })
  await host.solve({ playing: false })
  await player.until(() => player.watch.playback)
  expect(await player.watch.redraw(stroke)).toMatchObject({ code: 'forbidden' })
  expect(await host.watch.redraw({ tool: 'goal', cells: cells('1,1') })).toMatchObject({ code: 'wall' })
  await host.watch.ask()
  expect(await host.watch.redraw(stroke)).toMatchObject({ code: 'not-now' })
  expect(toText(host.puzzle)).toBe('S99G\n.##.\n....')
  await host.watch.carve()
  expect(await host.watch.redraw(stroke)).toMatchObject({ code: 'not-now' })
  await host.reset({ width: 201, height: 200, open: true, ends: true })
  await host.solve()
  expect(await host.watch.redraw(stroke)).toMatchObject({ code: 'too-big' })
})
