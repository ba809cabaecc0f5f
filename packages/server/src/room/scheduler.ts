import type { Refusal } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import type { Logger } from 'pino'
import { refusalFor } from '../errors.ts'

/** One room's queue of tasks, which run one at a time, and its timers, which end with the room. */
export class Scheduler implements Clock {
  isStopped = false
  private readonly timers = new Set<() => void>()
  private queue: Promise<unknown> = Promise.resolve()
  private queued = 0

  constructor(
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  get isBusy(): boolean {
    return this.queued > 0
  }

  now(): number {
    return this.clock.now()
  }

  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void {
    if (this.isStopped) return () => {}
    const cancel = this.clock.after(ms, () => {
      this.timers.delete(cancel)
      try {
        call()
      } catch (error) {
        this.report(error)
      }
    })
    this.timers.add(cancel)
    return (): void => {
      this.timers.delete(cancel)
      cancel()
    }
  }

  /** Runs the task when those before it are done. What it throws comes back as a refusal. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T | Refusal> {
    this.queued++
    const done = this.queue
      .then(task)
      .catch((error: unknown) => this.report(error))
      .finally(() => this.queued--)
    this.queue = done
    return done
  }

  /** Like `inTurn`, but the task is dropped if the room has closed by its turn. */
  inTurnIfOpen(task: () => void | Promise<void>): Promise<unknown> {
    return this.inTurn(() => (this.isStopped ? undefined : task()))
  }

  /** Logs the error, and returns the refusal to answer with. */
  report(error: unknown): Refusal {
    return refusalFor(error, this.log)
  }

  stop(): void {
    this.isStopped = true
    for (const cancel of this.timers) cancel()
    this.timers.clear()
  }
}
