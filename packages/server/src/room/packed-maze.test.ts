import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expect, onTestFinished, test, vi } from 'vitest'
import { JobPool } from '../jobs/job-pool.ts'
import { testServer } from '../testing/test-server.ts'
import { packAhead, unpackAhead } from './packed-maze.ts'

const WORKER = new URL('../../../../dist/worker.js', import.meta.url).href
const BIG = { width: 451, height: 401, generator: 'backtracker', terrain: true, seed: 1 } as const

/** Far quicker to compare than the arrays. */
const textOf = (value: object) =>
  JSON.stringify(value, (_, part) => (part instanceof Uint8Array ? Buffer.from(part).toString('base64') : part))

test('a worker packs and unpacks a big maze as this thread would, and its unpacked maze is given out only once', async () => {
  const jobs = new JobPool(WORKER)
  onTestFinished(() => jobs.close())
  const puzzle = randomPuzzle(BIG)
  puzzle.maze.isOpenField = true
  const packed = await packAhead({ id: 1, puzzle }, jobs)
  expect(textOf(packed)).toBe(textOf(packPuzzle(puzzle)))

  const ahead = await unpackAhead(packed, jobs)
  const [first, second] = [unpackPuzzle(ahead), unpackPuzzle(ahead)]
  expect(first.maze).not.toBe(second.maze)
  for (const each of [first, second]) expect(textOf(packPuzzle(each))).toBe(textOf(packed))
  expect(first.maze.count('OPEN')).toBe(puzzle.maze.count('OPEN'))
})

test('a big maze is packed and unpacked in workers, and keeps its strokes through a join, undo and a restart', async () => {
  const server = await testServer({ workerFile: WORKER })
  const { host, links } = await server.hostRoom()
  const run = vi.spyOn(server.rooms.services.jobs, 'run')
  const jobsRun = () => run.mock.calls.splice(0).map(([name]) => name)
  await host.randomize(BIG)
  expect(jobsRun()).toEqual(['randomize', 'unpack'])

  await host.edit({ tool: 'terrain', cost: 7, cells: [host.puzzle.getGoal()] })
  expect(jobsRun()).toEqual([])
  const drawn = textOf(packPuzzle(host.puzzle))
  expect(textOf(packPuzzle((await server.join(links.watch)).puzzle))).toBe(drawn)
  expect(jobsRun()).toEqual(['pack'])

  await host.reset({ width: 5, height: 5 })
  await host.undo()
  expect(jobsRun()).toEqual(['unpack'])
  expect(textOf(packPuzzle(server.rooms.all[0].state.built.puzzle))).toBe(drawn)
  await server.restart()
  expect(textOf(packPuzzle((await server.join(links.watch)).puzzle))).toBe(drawn)
})
