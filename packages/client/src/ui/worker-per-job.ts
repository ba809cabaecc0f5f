import { type Remote, wrap } from 'comlink'

type InWorker<Jobs> = <Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, stop?: AbortSignal) => Promise<Result>

/** Runs each job in a new worker, so that it can be stopped and its memory freed. A stopped job never settles. */
export function workerPerJob<Jobs>(start: () => Worker): InWorker<Jobs> {
  return <Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, stop?: AbortSignal): Promise<Result> => {
    const worker = start()
    stop?.addEventListener('abort', () => worker.terminate())
    return new Promise<Result>((resolve, reject) => {
      worker.addEventListener('error', () => reject(new Error('The worker did not start.')))
      job(wrap<Jobs>(worker)).then(resolve, reject)
    }).finally(() => worker.terminate())
  }
}
