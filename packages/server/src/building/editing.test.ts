import { parseText, toText } from '@mazemates/model/formats/text'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { formatLink } from '@mazemates/protocol/links'
import { expect, test } from 'vitest'
import { cells } from '../testing/drawing.ts'
import { testServer } from '../testing/test-server.ts'

async function twoBuilders(rows?: string) {
  const server = await testServer()
  const { host, links } = await server.hostRoom(rows)
  return { server, links, host, friend: await server.join(links.play) }
}

test('a new room opens on a 20x20 maze that can be solved', async () => {
  const { host } = await twoBuilders()
  expect(host.puzzle.maze).toMatchObject({ width: 20, height: 20 })
  expect(await host.solve()).toMatchObject({ ok: true, steps: expect.any(Number) })
})

test('a stroke opens the cells that the rules allow, lists the others, and reaches everyone', async () => {
  const { host, friend } = await twoBuilders('###\n###')
  expect(await host.edit({ tool: 'clear', cells: cells('0,0 1,0 1,1 0,1 9,9 2,1') })).toEqual({
    ok: true,
    refused: cells('0,1 9,9'),
    message: 'That cell stays closed: clearing it would open a 2x2 square.',
  })
  await friend.until(() => friend.state.built.version === 1)
  expect(toText(friend.puzzle)).toBe('..#\n#..')
})

test('Fill spares the start and the goal, and sends an explorer on a filled cell back to the start', async () => {
  const { host, friend } = await twoBuilders('S..G')
  await friend.move('EAST')
  await host.until(() => host.state.explorers.get(friend.me.id)?.position.x === 1)
  expect(await host.edit({ tool: 'fill', cells: cells('0,0 1,0 3,0') })).toMatchObject({ refused: cells('0,0 3,0') })
  await friend.until(() => friend.state.built.version === 1)
  expect(toText(friend.puzzle)).toBe('S#.G')
  expect(friend.explorer?.position).toEqual({ x: 0, y: 0 })
})

test('Place Explorer moves the start and only its user, and newcomers begin there', async () => {
  const { server, links, host, friend } = await twoBuilders('S.#G')
  for (const tool of ['explorer', 'goal'] as const) {
    expect(await host.edit({ tool, cells: cells('2,0') })).toMatchObject({ ok: false, code: 'wall' })
  }
  await host.edit({ tool: 'explorer', cells: cells('1,0') })
  const newcomer = await server.join(links.play)
  const places = [host, friend, newcomer].map(({ me }) => newcomer.state.explorers.get(me.id)?.position.x)
  expect(places).toEqual([1, 0, 1])
})

test('Reset Maze leaves only walls, with no start, goal or explorer', async () => {
  const { host } = await twoBuilders()
  await host.reset({ width: 3, height: 2 })
  expect(toText(host.puzzle)).toBe('###\n###')
  expect(host.explorer).toBeNull()
  expect(await host.solve()).toMatchObject({ code: 'no-start' })
})

test('Randomize gives the maze of its seed, and refuses a size that the generator cannot carve', async () => {
  const { host } = await twoBuilders()
  const options = { width: 9, height: 7, generator: 'kruskal', seed: 7 } as const
  expect(await host.randomize(options)).toEqual({ ok: true, seed: 7 })
  expect(await host.randomize({ width: 2, height: 9, generator: 'braided' })).toMatchObject({ code: 'bad-size' })
  expect(await host.reset({ width: 2049, height: 1 })).toMatchObject({ message: expect.stringContaining('2,048') })
  expect(toText(host.puzzle)).toBe(toText(randomPuzzle(options)))
})

test('Resize keeps what fits', async () => {
  const { host } = await twoBuilders('S..\n##.\nG..')
  await host.send('resize', { width: 4, height: 2 })
  expect(toText(host.puzzle)).toBe('S..#\n##.#')
})

test('a stroke drawn on a maze that was since replaced is refused, and never lands on the new one', async () => {
  const { host, friend } = await twoBuilders('###')
  const mazeId = friend.state.built.id
  await host.reset({ width: 3, height: 1 })
  expect(await friend.edit({ mazeId, tool: 'clear', cells: cells('0,0') })).toMatchObject({ code: 'stale' })
  expect(toText(friend.puzzle)).toBe('###')
})

test('a rectangle is filled or re-carved where it overlaps the maze', async () => {
  const { host } = await twoBuilders('S....\n####.\nG....')
  const mazeId = host.state.built.id
  await host.send('edit-area', { mazeId, tool: 'fill', area: { x: 2, y: -1, width: 9, height: 9 } })
  expect(toText(host.puzzle)).toBe('S.###\n#####\nG.###')
  await host.send('edit-area', { mazeId, tool: 'recarve', area: { x: 2, y: 0, width: 3, height: 3 } })
  expect(await host.solve()).toMatchObject({ steps: expect.any(Number) })
  const outside = { x: 7, y: 0, width: 2, height: 2 }
  expect(await host.send('edit-area', { mazeId, tool: 'fill', area: outside })).toMatchObject({ code: 'outside' })
})

test('a big rectangle, which is re-carved as a job, joins the maze round it and changes nothing outside', async () => {
  const { host } = await twoBuilders()
  await host.randomize({ width: 120, height: 120, seed: 1 })
  const halves = () => [0, 60].map((y) => host.puzzle.maze.cells.slice(y * 120, (y + 60) * 120).join(''))
  const [top, bottom] = halves()
  const area = { x: 0, y: 0, width: 120, height: 60 }
  await host.send('edit-area', { mazeId: host.state.built.id, tool: 'recarve', area })
  expect([halves()[0] === top, halves()[1] === bottom]).toEqual([false, true])
  expect(await host.solve()).toMatchObject({ steps: expect.any(Number) })
})

test("an imported maze keeps its 2x2 squares, and its file's title goes wherever it goes", async () => {
  const { server, host } = await twoBuilders()
  await host.import(parseText('S.\n.G'), 'First')
  await server.restart()
  await host.import(parseText('S..\n..G'), 'Second')
  expect([toText(host.puzzle), host.state.title]).toEqual(['S..\n..G', 'Second'])

  const titles = []
  for (const command of [
    () => host.undo(),
    () => host.redo(),
    () => host.send('resize', { width: 4, height: 2 }),
    () => host.randomize(),
  ]) {
    expect(await command()).toMatchObject({ ok: true })
    titles.push(host.state.title)
  }
  expect(titles).toEqual(['First', 'Second', 'Second', ''])
})

test("a copy knows that its title is a file's", async () => {
  const { server, host } = await twoBuilders()
  await host.import(parseText('S.G'), 'First')
  const copy = await server.join(formatLink({ base: `${server.url}/`, ...(await host.send('copy-room', {})) }))
  await copy.import(parseText('S..G'), 'Second')
  expect(copy.state.title).toBe('Second')
})

test('a title that someone typed outlasts any import', async () => {
  const { host } = await twoBuilders()
  await host.import(parseText('S.G'), 'First')
  await host.send('set-title', { title: 'Friday club' })
  await host.import(parseText('S..G'), 'Second')
  await host.undo()
  expect(host.state.title).toBe('Friday club')
})

test('a stroke shows on other screens while it is drawn, and changes nothing until it is sent', async () => {
  const { server, links, host, friend } = await twoBuilders()
  const long = Array.from({ length: 1200 }, (_, cell) => cell)
  friend.point({ at: { x: 1.5, y: 2.5 }, stroke: { tool: 'clear', cells: long } })
  await host.until(() => host.pointers.get(friend.me.id)?.stroke?.cells.length === 1200)
  friend.point({ stroke: { tool: 'clear', cells: [0, 1, 21] } })
  const late = await server.join(links.watch)
  for (const room of [host, late]) {
    await room.until(() => room.pointers.get(friend.me.id)?.stroke?.cells.join() === '0,1,21')
    await room.until(() => room.pointers.get(friend.me.id)?.at?.x === 1.5)
  }
  expect(host.state.built.version).toBe(0)
  friend.close()
  await host.until(() => host.pointers.size === 0)
})

test('a stroke goes with the tab that was drawing it, though another tab keeps the seat', async () => {
  const { server, links, host, friend } = await twoBuilders()
  await server.join(links.play, { token: friend.token })
  friend.point({ stroke: { tool: 'fill', cells: [0] } })
  await host.until(() => host.pointers.get(friend.me.id)?.stroke)
  friend.close()
  await host.until(() => host.pointers.get(friend.me.id)?.stroke === null)
})

test('the biggest maze is carved and solved in a worker, imported in one message, and found again after a restart', async () => {
  const server = await testServer({ workerFile: new URL('../../../../dist/worker.js', import.meta.url).href })
  const { host, links } = await server.hostRoom()
  await host.randomize({ width: 2048, height: 2048, generator: 'backtracker', seed: 1 })
  const solved = await host.solve({ search: 'bfs' })
  expect(solved.ok && solved.steps).toBeGreaterThan(4000)
  const big = host.puzzle
  await host.reset({ width: 1, height: 1 })
  expect(await host.import(big)).toEqual({ ok: true })
  await server.restart()
  const { puzzle } = await server.join(links.watch)
  expect(Buffer.compare(puzzle.maze.cells, big.maze.cells)).toBe(0)
  expect(puzzle.getGoal()).toEqual(big.getGoal())
})
