import { toText } from '@mazemates/model/formats/text'
import { Puzzle } from '@mazemates/model/puzzle'
import type { Tool } from '@mazemates/protocol/building/stroke'
import { LIMITS } from '@mazemates/protocol/limits'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { cells } from '../testing/drawing.ts'
import { simulation } from '../testing/simulation.ts'
import { testServer } from '../testing/test-server.ts'
import { UndoStacks } from './undo-stacks.ts'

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

test("undo does not cut a friend's later corridor where it runs through my stroke", async () => {
  const { ada, bo } = await twoBuilders('###\n###\n###')
  await draw(bo, 'clear', '0,1 1,1 2,1')
  await draw(ada, 'clear', '1,0 1,1 1,2')
  expect(await bo.undo()).toEqual({ ok: true, kept: 1 })
  expect(toText(bo.puzzle)).toBe('#.#\n#.#\n#.#')
})

test('a stroke that changed nothing still keeps its cells from my undo and my redo', async () => {
  const { ada, bo } = await twoBuilders('...')
  await draw(bo, 'fill', '0,0 1,0 2,0')
  await draw(ada, 'fill', '0,0')
  await bo.undo()
  expect(toText(bo.puzzle)).toBe('#..')
  await draw(ada, 'clear', '1,0')
  await bo.redo()
  expect(toText(bo.puzzle)).toBe('#.#')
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
    await ada.until(() => ada.state.built.id === bo.state.built.id)
    expect(await ada.undo()).toMatchObject({ code: 'nothing-to-do' })
    await bo.undo()
    expect(toText(bo.puzzle)).toBe('S.G')
    await bo.redo()
    expect(toText(bo.puzzle)).toBe(replaced)
    await bo.undo()
    await ada.until(() => ada.state.built.id === bo.state.built.id)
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

test('a replacement is not redone over a stroke that a colleague has redone since', async () => {
  const { ada, bo } = await twoBuilders('S#G')
  await draw(ada, 'clear', '1,0')
  await ada.undo()
  await bo.reset()
  await bo.undo()
  await ada.redo()
  expect(await bo.redo()).toMatchObject({ code: 'nothing-to-do' })
})

test("a replacement is not undone over a colleague's stroke that is too old for them to undo", async () => {
  const sim = await simulation()
  const [ada, bo] = [await sim.host(), await sim.join('play')]
  await sim.clock.during(ada.reset({ width: LIMITS.undoSteps + 1, height: 1 }))
  await sim.clock.advance(1)
  for (let x = 0; x <= LIMITS.undoSteps; x++) await sim.clock.during(draw(bo, 'clear', `${x},0`))
  for (let count = 0; count < LIMITS.undoSteps; count++) await sim.clock.during(bo.undo())
  expect(bo.puzzle.maze.count('OPEN')).toBe(1)
  expect(await sim.clock.during(ada.undo())).toMatchObject({ code: 'not-now' })
})

test("a newcomer who gets a removed person's seat number cannot undo their work", async () => {
  const sim = await simulation()
  const [ada, bo] = [await sim.host(), await sim.join('play')]
  await sim.clock.during(bo.reset({ width: 2, height: 1 }))
  await sim.clock.during(draw(bo, 'clear', '0,0'))
  await sim.clock.during(ada.send('remove-seat', { seat: bo.me.id }))
  // As after a thousand visitors.
  ;(await sim.room()).records.lastSeat = ada.me.id
  const newcomer = await sim.join('play')
  expect(newcomer.me.id).toBe(bo.me.id)
  expect(await sim.clock.during(newcomer.undo())).toMatchObject({ code: 'nothing-to-do' })
})

test("however many seats draw, the steps kept are bounded, and a light drawer's outlast the heavy ones'", () => {
  const puzzle = new Puzzle(256, 256)
  const stacks = new UndoStacks()
  const note = (seat: number, opened: number[]) =>
    stacks.record(seat, stacks.undoStepFor(puzzle, { opened, closed: [] }))
  const heavy = Array.from({ length: 40 }, (_, place) => place + 1)
  note(0, [0])
  for (const seat of heavy) note(seat, [...puzzle.maze.cells.keys()])
  expect(heavy.filter((seat) => stacks.hasStep(seat, 'undo')).length).toBeLessThanOrEqual(16)
  expect([stacks.hasStep(0, 'undo'), stacks.hasStep(40, 'undo')]).toEqual([true, true])
})
