import { type Remote, wrap } from 'comlink'
import type { WatchJobs } from './worker.ts'

/** A worker for each job, so that a job can be stopped and its memory goes back. A stopped job never settles. */
export function inWorker<Result>(
  job: (jobs: Remote<WatchJobs>) => Promise<Result>,
  stop: AbortSignal,
): Promise<Result> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  stop.addEventListener('abort', () => worker.terminate())
  return new Promise<Result>((resolve, reject) => {
    worker.addEventListener('error', () => reject(new Error('The worker did not start.')))
    job(wrap<WatchJobs>(worker)).then(resolve, reject)
  }).finally(() => worker.terminate())
}
