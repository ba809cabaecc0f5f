import { availableParallelism } from 'node:os'
import { setImmediate } from 'node:timers/promises'
import type { Size } from '@mazemates/model/maze'
import { refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import type { Sliced } from '@mazemates/protocol/slices'
import { Piscina } from 'piscina'
import { Refused } from '../errors.ts'
import { type JobInput, type JobName, type JobOutput, runJob } from './jobs.ts'

/** Up to here a job takes less time than handing it to a worker would. */
const INLINE_CELLS = 100 * 100
const IDLE_WORKER_MS = 30_000

/** Runs jobs on big mazes in workers, so that one room's work does not stall the others. */
export class JobPool {
  /** How long this thread has spent on slices so far. */
  slicedMs = 0
  private readonly workers: Piscina | null
  /** A finished race is scored here, where it neither waits behind other rooms' jobs nor is refused for them. */
  private readonly scorer: Piscina | null

  /** Without a worker file, every job runs on this thread, and at once. */
  constructor(private readonly workerFile?: string) {
    const pool = (maxThreads: number): Piscina | null =>
      workerFile ? new Piscina({ minThreads: 0, maxThreads, idleTimeout: IDLE_WORKER_MS }) : null
    this.workers = pool(Math.max(1, availableParallelism() - 1))
    this.scorer = pool(1)
  }

  /** `work` is the maze that the job is about, or else a number of cells that would take as long. */
  async run<Name extends JobName>(name: Name, input: JobInput<Name>, work: Size | number): Promise<JobOutput<Name>> {
    const pool = name === 'scoreRound' ? this.scorer : this.workers
    const cells = typeof work === 'number' ? work : work.width * work.height
    if (!pool || cells <= INLINE_CELLS) return runJob({ name, input })
    if (pool === this.workers && pool.queueSize >= LIMITS.jobsWaiting) {
      throw new Refused(refuse('busy', 'The server is busy with other big mazes. Try again in a moment.'))
    }
    // The file is given with each job and not to the pool: a pool that fails to load its file leaves jobs waiting for ever.
    return pool.run({ name, input }, { filename: this.workerFile })
  }

  /** For work on a room's own arrays, which a worker would have to copy. Other rooms are served between its slices. */
  async runInSlices<Result>(work: Sliced<Result>): Promise<Result> {
    for (;;) {
      const began = performance.now()
      const step = work.next()
      this.slicedMs += performance.now() - began
      if (step.done) return step.value
      if (this.workerFile) await setImmediate()
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.workers?.destroy(), this.scorer?.destroy()])
  }
}
