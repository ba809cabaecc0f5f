import type { Experiment, Trial } from '@mazemates/model/search/experiment'
import { signal } from '@preact/signals'
import { proxy } from 'comlink'
import { inWatchWorker } from '../../workers.ts'

/** An experiment under way in a worker, on this screen alone. */
export class ExperimentRun {
  readonly trials = signal<readonly Trial[]>([])
  readonly status = signal<'running' | 'done' | 'cancelled' | 'failed'>('running')
  private readonly aborter = new AbortController()

  constructor(readonly experiment: Experiment) {
    const add = proxy((trials: Trial[]): void => {
      if (this.status.value === 'running') this.trials.value = [...this.trials.value, ...trials]
    })
    inWatchWorker((jobs) => jobs.experiment(experiment, add), this.aborter.signal).then(
      () => this.end('done'),
      () => this.end('failed'),
    )
  }

  get mazesDone(): number {
    return this.trials.value.at(-1)?.maze ?? 0
  }

  /** Stops the worker, and keeps the trials that have finished. */
  cancel(): void {
    this.end('cancelled')
    this.aborter.abort()
  }

  private end(status: 'done' | 'cancelled' | 'failed'): void {
    if (this.status.value === 'running') this.status.value = status
  }
}
