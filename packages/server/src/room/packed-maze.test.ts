import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expect, onTestFinished, test } from 'vitest'
import { JobPool } from '../jobs/job-pool.ts'
import { testServer } from '../testing/test-server.ts'
import { packAhead, unpackAhead } from './packed-maze.ts'

const WORKER = new URL('../../../../dist/worker.js', import.meta.url).href
const BIG = { width: 451, height: 401, generator: 'backtracker', terrain: true, seed: 1 } as const

/** Far quicker to compare than the arrays. */
const textOf = (value: object) =>
  JSON.stringify(value, (_, part) => (part instanceof Uint8Array ? Buffer.from(part).toString('base64') : part))

/** How often the event loop comes round before the promise settles. */
async function turnsDuring(promise: Promise<unknown>) {
  let turns = 0
  let next = setImmediate(function count() {
    turns++
    next = setImmediate(count)
  })
  await promise
  clearImmediate(next)
  return turns
}

test('other work goes on while a big maze is packed and unpacked, and what was unpacked is given out only once', async () => {
  const jobs = new JobPool(WORKER)
  onTestFinished(() => jobs.close())
  const puzzle = randomPuzzle(BIG)
  const packing = packAhead({ id: 1, puzzle }, jobs)
  expect(await turnsDuring(packing)).toBeGreaterThan(2)
  const maze = await packing
  expect(textOf(maze)).toBe(textOf(packPuzzle(puzzle)))

  const unpacking = unpackAhead([{ type: 'maze-replaced', by: 0, id: 2, origin: 'import', maze }], jobs)
  expect(await turnsDuring(unpacking)).toBeGreaterThan(2)
  const unpack = await unpacking
  const [first, second] = [unpack(maze), unpack(maze)]
  expect(first.maze === second.maze).toBe(false)
  for (const each of [first, second]) expect(textOf(packPuzzle(each))).toBe(textOf(maze))
})

test('a big maze keeps its strokes through a join, undo, a race and a restart', async () => {
  const server = await testServer({ workerFile: WORKER })
  const { host, links } = await server.hostRoom()
  await host.randomize(BIG)
  await host.edit({ tool: 'terrain', cost: 7, cells: [host.puzzle.getGoal()] })
  const drawn = textOf(packPuzzle(host.puzzle))
  expect(textOf(packPuzzle((await server.join(links.watch)).puzzle))).toBe(drawn)

  await host.reset({ width: 5, height: 5 })
  await host.undo()
  await host.race.start({ maze: 'built' })
  const { built, race } = server.rooms.all[0].state
  for (const maze of [built, race.round?.maze]) expect(textOf(packPuzzle(maze.puzzle))).toBe(drawn)
  await server.restart()
  expect(textOf(packPuzzle((await server.join(links.watch)).puzzle))).toBe(drawn)
})
