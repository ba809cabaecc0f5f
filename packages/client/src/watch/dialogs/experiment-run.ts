import type { Experiment, Trial } from '@mazemates/model/search/experiment'
import { signal } from '@preact/signals'
import { proxy } from 'comlink'
import { inWorker } from '../in-worker.ts'

/** An experiment under way in a worker, on this screen alone. */
export class ExperimentRun {
  readonly experiment: Experiment
  readonly trials = signal<readonly Trial[]>([])
  readonly status = signal<'running' | 'done' | 'cancelled' | 'failed'>('running')
  private readonly life = new AbortController()

  constructor(experiment: Experiment) {
    this.experiment = experiment
    const add = proxy((trials: Trial[]): void => {
      if (this.status.value === 'running') this.trials.value = [...this.trials.value, ...trials]
    })
    inWorker((jobs) => jobs.experiment(experiment, add), this.life.signal).then(
      () => this.end('done'),
      () => this.end('failed'),
    )
  }

  get mazesDone(): number {
    return this.trials.value.at(-1)?.maze ?? 0
  }

  /** What has finished is kept. */
  cancel(): void {
    this.end('cancelled')
    this.life.abort()
  }

  private end(status: 'done' | 'cancelled' | 'failed'): void {
    if (this.status.value === 'running') this.status.value = status
  }
}
