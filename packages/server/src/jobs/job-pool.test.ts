import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../testing/test-server.ts'
import { JobPool } from './job-pool.ts'

test('a job fails, rather than waits for ever, when the worker file cannot be loaded', async () => {
  const jobs = new JobPool(join(tempFolder(), 'missing.js'))
  onTestFinished(() => jobs.close())
  const options = { width: 200, height: 200, generator: 'perfect', seed: 1 } as const
  await expect(jobs.run('randomize', options, options)).rejects.toThrow('missing.js')
})
