import { toText } from '@mazemates/model/formats/text'
import type { Tool } from '@mazemates/protocol/build/stroke'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { cells } from '../testing/drawing.ts'
import { testServer } from '../testing/test-server.ts'

async function twoBuilders(rows: string) {
  const server = await testServer()
  const { host, links } = await server.hostRoom(rows)
  return { ada: host, bo: await server.join(links.play) }
}

const draw = (room: Room, tool: Tool, text: string) => room.edit({ tool, cells: cells(text) })

test('undo and redo go stroke by stroke, through my own later work on the same cells', async () => {
  const { bo } = await twoBuilders('####')
  await draw(bo, 'clear', '0,0 1,0 2,0')
  await draw(bo, 'fill', '1,0')
  await draw(bo, 'goal', '2,0')
  const seen = []
  for (const way of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo'] as const) {
    expect(await bo[way]()).toEqual({ ok: true, kept: 0 })
    seen.push(toText(bo.puzzle))
  }
  expect(seen).toEqual(['.#.#', '...#', '####', '...#', '.#.#', '.#G#'])
  expect(await bo.redo()).toMatchObject({ code: 'nothing-to-do' })
})

test('a new stroke ends what I could redo', async () => {
  const { bo } = await twoBuilders('##')
  await draw(bo, 'clear', '0,0')
  await bo.undo()
  await draw(bo, 'clear', '1,0')
  expect(await bo.redo()).toMatchObject({ code: 'nothing-to-do' })
})

test('undo leaves the cells that a colleague changed since, and those under their goal', async () => {
  const { ada, bo } = await twoBuilders('#####\n#####')
  await draw(bo, 'clear', '0,0 1,0 2,0 3,0')
  await draw(ada, 'fill', '1,0')
  await draw(ada, 'clear', '1,0 1,1 4,0')
  await draw(ada, 'goal', '3,0')
  expect(await bo.undo()).toEqual({ ok: true, kept: 2 })
  expect(toText(bo.puzzle)).toBe('#.#G.\n#.###')
})

test('undo does not move a start that a colleague has placed since', async () => {
  const { ada, bo } = await twoBuilders('S..')
  await draw(bo, 'explorer', '1,0')
  await draw(ada, 'explorer', '2,0')
  expect(await bo.undo()).toEqual({ ok: true, kept: 1 })
  expect(toText(bo.puzzle)).toBe('..S')
})

test('undo opens no new 2x2 square, but brings back one that was there', async () => {
  const { ada, bo } = await twoBuilders('..#..\n.##..')
  await draw(bo, 'fill', '0,0 3,0 4,1')
  await draw(ada, 'clear', '1,1')
  expect(await bo.undo()).toEqual({ ok: true, kept: 1 })
  expect(toText(bo.puzzle)).toBe('#.#..\n..#..')
})

test.each(['randomize', 'reset'] as const)(
  "undoing %s brings back the maze, and everyone's steps on it",
  async (how) => {
    const { ada, bo } = await twoBuilders('S#G')
    await draw(ada, 'clear', '1,0')
    await bo[how]({ width: 9, height: 9 })
    const replaced = toText(bo.puzzle)
    expect(await ada.undo()).toMatchObject({ code: 'nothing-to-do' })
    await bo.undo()
    expect(toText(bo.puzzle)).toBe('S.G')
    await bo.redo()
    expect(toText(bo.puzzle)).toBe(replaced)
    await bo.undo()
    await ada.undo()
    expect(toText(ada.puzzle)).toBe('S#G')
  },
)

test('a replacement is neither undone nor redone over work that a colleague did since', async () => {
  const { ada, bo } = await twoBuilders('S#G')
  await bo.reset({ width: 2, height: 1 })
  await ada.until(() => ada.puzzle.getWidth() === 2)
  await draw(ada, 'clear', '0,0')
  expect(await bo.undo()).toMatchObject({ code: 'not-now', message: expect.stringContaining('History') })
  await ada.undo()
  await bo.undo()
  await ada.until(() => ada.puzzle.getWidth() === 3)
  await draw(ada, 'clear', '1,0')
  expect(await bo.redo()).toMatchObject({ code: 'nothing-to-do' })
  expect(toText(bo.puzzle)).toBe('S.G')
})
