import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { LIMITS } from '@mazemates/protocol/limits'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../testing/test-server.ts'
import { JobPool } from './job-pool.ts'

test('a job fails, rather than waits for ever, when the worker file cannot be loaded', async () => {
  const jobs = new JobPool(join(tempFolder(), 'missing.js'))
  onTestFinished(() => jobs.close())
  const options = { width: 200, height: 200, generator: 'perfect', seed: 1 } as const
  await expect(jobs.run('randomize', options, options)).rejects.toThrow('missing.js')
})

test('a finished race is scored while the pool is too busy to take another job', async () => {
  const jobs = new JobPool(new URL('../../../../dist/worker.js', import.meta.url).href)
  onTestFinished(() => jobs.close())
  const options = { width: 200, height: 200, generator: 'perfect', seed: 1 } as const
  const maze = await jobs.run('randomize', options, options)
  const count = LIMITS.jobsWaiting + 2 * availableParallelism()
  const others = Promise.allSettled(Array.from({ length: count }, () => jobs.run('stepsToGoal', { maze }, maze)))
  const round = { kind: 'classic', maze, racers: [], finishes: [], progress: {}, runs: [] }
  expect((await jobs.run('scoreRound', round, maze)).shortest).toBeGreaterThan(0)
  expect((await others).at(-1)).toMatchObject({ reason: { refusal: { code: 'busy' } } })
})
