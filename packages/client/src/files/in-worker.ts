import { type Remote, wrap } from 'comlink'
import type { FileJobs } from './file-worker.ts'

/** A worker for each job, so that a job can be stopped and a big file's memory goes back. A stopped job never settles. */
export function inWorker<Result>(
  job: (jobs: Remote<FileJobs>) => Promise<Result>,
  stop?: AbortSignal,
): Promise<Result> {
  const worker = new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module' })
  stop?.addEventListener('abort', () => worker.terminate())
  return new Promise<Result>((resolve, reject) => {
    worker.addEventListener('error', () => reject(new Error('The file worker did not start.')))
    job(wrap<FileJobs>(worker)).then(resolve, reject)
  }).finally(() => worker.terminate())
}
