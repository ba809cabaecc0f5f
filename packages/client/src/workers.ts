import { type Remote, wrap } from 'comlink'
import type { BookletJobs } from './booklet/worker.ts'
import type { FileJobs } from './files/file-worker.ts'
import type { WatchJobs } from './watch/worker.ts'

type InWorker<Jobs> = <Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, stop?: AbortSignal) => Promise<Result>

/** Runs each job in a new worker, so that it can be stopped and its memory freed. A stopped job never settles. */
function workerPerJob<Jobs>(start: () => Worker): InWorker<Jobs> {
  return <Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, stop?: AbortSignal): Promise<Result> => {
    const worker = start()
    stop?.addEventListener('abort', () => worker.terminate())
    return new Promise<Result>((resolve, reject) => {
      worker.addEventListener('error', () => reject(new Error('The worker did not start.')))
      job(wrap<Jobs>(worker)).then(resolve, reject)
    }).finally(() => worker.terminate())
  }
}

export const inFileWorker = workerPerJob<FileJobs>(
  () => new Worker(new URL('./files/file-worker.ts', import.meta.url), { type: 'module' }),
)
export const inBookletWorker = workerPerJob<BookletJobs>(
  () => new Worker(new URL('./booklet/worker.ts', import.meta.url), { type: 'module' }),
)
export const inWatchWorker = workerPerJob<WatchJobs>(
  () => new Worker(new URL('./watch/worker.ts', import.meta.url), { type: 'module' }),
)
