import { workerPerJob } from '../ui/worker-per-job.ts'
import type { WatchJobs } from './worker.ts'

export const inWorker = workerPerJob<WatchJobs>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
)
