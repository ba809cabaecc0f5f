import { workerPerJob } from '../ui/worker-per-job.ts'
import type { FileJobs } from './file-worker.ts'

export const inWorker = workerPerJob<FileJobs>(
  () => new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module' }),
)
