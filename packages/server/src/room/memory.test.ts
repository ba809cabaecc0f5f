import { expect, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'
import { testServer } from '../testing/test-server.ts'
import { MB } from './memory.ts'

/** A maze of this size weighs a little over a megabyte. */
const BIG = { width: 1000, height: 1000 }

const scattered = (count, row) =>
  Array.from({ length: count }, (_, n) => ({ x: (2 * n) % 1000, y: row + 2 * Math.floor(n / 500) }))

test('a stroke costs the same memory in a big maze as in a smaller one', async () => {
  const costs = []
  for (const height of [100, 2048]) {
    const sim = await simulation()
    const host = await sim.host()
    await sim.clock.during(host.reset({ width: 1000, height }))
    const before = sim.rooms.memory.total
    await sim.clock.during(host.edit({ tool: 'clear', cells: scattered(8000, 0) }))
    costs.push(sim.rooms.memory.total - before)
  }
  expect(costs[0]).toBeGreaterThan(0)
  expect(costs[1]).toBe(costs[0])
})

test('a room refuses a maze past its budget, and keeps the one that it has', async () => {
  const sim = await simulation(1, { roomMemoryMb: 1 })
  const host = await sim.host('S.G')
  expect(await sim.clock.during(host.reset(BIG))).toMatchObject({
    code: 'too-big',
    message: expect.stringContaining('memory'),
  })
  await sim.restart()
  expect((await sim.join('watch')).puzzle.getWidth()).toBe(3)
})

test('a room at its budget goes on drawing, and drops its oldest undo steps', async () => {
  const sim = await simulation(1, { roomMemoryMb: 2 })
  const host = await sim.host()
  await sim.clock.during(host.reset(BIG))
  for (let stroke = 0; stroke < 10; stroke++) {
    const answer = await sim.clock.during(host.edit({ tool: 'clear', cells: scattered(2000, 10 * stroke) }))
    expect(answer).toMatchObject({ ok: true })
    expect(sim.rooms.memory.total).toBeLessThanOrEqual(2 * MB)
  }
  while ((await sim.clock.during(host.undo())).ok);
  expect(host.puzzle.maze.count('OPEN')).toBe(6 * 2000)
})

test('a full server refuses big mazes, still opens small rooms, and takes memory back from empty ones', async () => {
  const server = await testServer({ memoryMb: 3 })
  const [first, second, third] = [await server.hostRoom(), await server.hostRoom(), await server.hostRoom()]
  for (const { host } of [first, second]) expect(await host.reset(BIG)).toEqual({ ok: true })
  expect(await third.host.reset(BIG)).toMatchObject({ code: 'too-many', message: expect.stringContaining('memory') })
  await server.hostRoom('S.G')

  first.host.close()
  await expect.poll(() => third.host.reset(BIG)).toEqual({ ok: true })
  expect(server.rooms.heldIds).not.toContain(first.id)
})

test("one room's undo steps give way to another room's maze", async () => {
  const server = await testServer({ memoryMb: 3 })
  const [drawing, other] = [(await server.hostRoom()).host, (await server.hostRoom()).host]
  await drawing.reset({ width: 1000, height: 100 })
  for (let stroke = 0; stroke < 10; stroke++) await drawing.edit({ tool: 'clear', cells: scattered(2000, 10 * stroke) })
  expect(server.rooms.memory.total).toBeGreaterThan(2 * MB)
  expect(await other.reset(BIG)).toEqual({ ok: true })
  expect(await drawing.undo()).toEqual({ ok: true, kept: 0 })
})
