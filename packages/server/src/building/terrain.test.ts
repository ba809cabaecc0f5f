import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { cells, costsIn } from '../testing/drawing.ts'
import { testServer } from '../testing/test-server.ts'

const paint = (room: Room, cost: number, text: string) => room.edit({ tool: 'terrain', cost, cells: cells(text) })

test('terrain shows at once, passes over walls, reaches everyone and outlasts a restart', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('S.#.G')
  const friend = await server.join(links.play)
  const painting = paint(host, 4, '1,0 2,0 3,0')
  expect(costsIn(host)).toBe('14#41')
  expect(await painting).toMatchObject({ ok: true, refused: cells('2,0') })
  await paint(friend, 1, '3,0')
  expect(costsIn(friend)).toBe('14#11')
  await server.restart()
  expect(costsIn(await server.join(links.watch))).toBe('14#11')
})

test('undo brings back the cost before, except where someone else has painted or filled since', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('S2222G')
  const friend = await server.join(links.play)
  await paint(host, 8, '1,0 2,0 3,0 4,0')
  await paint(friend, 8, '2,0')
  await paint(friend, 5, '3,0')
  await friend.edit({ tool: 'fill', cells: cells('4,0') })
  expect([await host.undo(), costsIn(host)]).toEqual([{ ok: true, kept: 3 }, '1285#1'])
  expect([await host.redo(), costsIn(host)]).toEqual([{ ok: true, kept: 0 }, '1885#1'])
})

test('a rectangle paints its open cells, and is refused if it has none', async () => {
  const { host } = await (await testServer()).hostRoom('S#.\n.#G')
  const paintArea = (x: number, width: number, cost?: number) =>
    host.send('edit-area', { mazeId: host.state.built.id, tool: 'terrain', cost, area: { x, y: 0, width, height: 9 } })
  expect(await paintArea(1, 1, 3)).toMatchObject({ code: 'wall' })
  expect(await paintArea(1, 2)).toMatchObject({ code: 'malformed' })
  expect([await paintArea(1, 2, 3), costsIn(host)]).toEqual([{ ok: true, refused: [] }, '1#31#3'])
})

test.each([undefined, 0, 10, 2.5, '4'])('a stroke of cost %s is refused, and is never shown', async (cost) => {
  const { host } = await (await testServer()).hostRoom('S.G')
  const painting = paint(host, cost as number, '1,0')
  expect(costsIn(host)).toBe('111')
  expect(await painting).toMatchObject({ code: 'malformed' })
})

test("Randomize scatters terrain only when asked, and only then does History's thumbnail hold costs", async () => {
  const { host } = await (await testServer()).hostRoom()
  const mazes = []
  for (const terrain of [undefined, true]) {
    await host.randomize({ width: 15, height: 15, seed: 3, terrain })
    await host.send('save-version', { name: `Terrain: ${terrain}` })
    const [{ thumbnail }] = (await host.send('list-versions', {})).versions
    mazes.push({ costs: costsIn(host), shown: thumbnail.costs?.join('') })
  }
  const [plain, muddy] = mazes
  expect(plain).toEqual({ costs: muddy.costs.replace(/\d/g, '1'), shown: undefined })
  expect(muddy.shown).toBe(muddy.costs.replaceAll('#', '1'))
})
