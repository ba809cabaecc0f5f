import type { Course } from '@mazemates/model/alone/course'
import type { Runner } from '@mazemates/model/alone/runner'
import type { AnyMove } from '@mazemates/model/move'
import { dateStep, TURN_MS } from '@mazemates/model/race/pace'
import { cellsInSight } from '@mazemates/model/race/sight'
import type { Clock } from '@mazemates/protocol/clock'
import { signal } from '@preact/signals'
import { createNanoEvents } from 'nanoevents'
import type { Surroundings } from '../walk/surroundings.ts'
import type { Walkable } from '../walk/walker.ts'

/** Steps are dated as finely as the stopwatch shows them, which keeps a challenge's link short. */
const GRAIN_MS = 10

/** While it is `hidden` the maze is not shown. While it is `ready`, the first step starts the clock. */
export type Phase = 'hidden' | 'ready' | 'countdown' | 'running' | 'finished'

interface AttemptEvents {
  move(move: AnyMove, stepped: boolean): void
  /** The last step has ended. It is not told of a run that was finished before the attempt was made. */
  finish(): void
}

/** One try at a course, in real time. It takes the place of a room for the walker and the board. */
export class Attempt implements Walkable {
  readonly phase = signal<Phase>('hidden')
  readonly events = createNanoEvents<AttemptEvents>()
  /** On the clock. Until the start is known, it is infinitely far off. */
  startsAt = Number.POSITIVE_INFINITY
  readonly fog: { readonly seen: Set<number>; inSight: readonly number[] } | null

  /** The runner may have made steps already, as before a reload. */
  constructor(
    readonly course: Course,
    readonly runner: Runner,
    readonly clock: Clock,
  ) {
    this.fog = course.fog ? { seen: new Set(), inSight: [] } : null
    for (const cell of runner.cells) this.lookFrom(cell)
  }

  /** Milliseconds since the start, and negative before it. */
  get elapsed(): number {
    return this.clock.now() - this.startsAt
  }

  startOnFirstStep(): void {
    this.phase.value = 'ready'
  }

  /** A negative wait takes up a run that began that long ago. */
  startIn(ms: number): void {
    const { clock, runner, phase } = this
    // The computer's clock may have been set back since the last step.
    const waitMs = runner.moves.length > 0 ? Math.min(ms, -runner.time) : ms
    this.startsAt = clock.now() + waitMs
    phase.value = runner.hasFinished ? 'finished' : waitMs > 0 ? 'countdown' : 'running'
    if (waitMs <= 0) return
    clock.after(waitMs, () => {
      phase.value = 'running'
    })
  }

  /** The time runs on while the device sleeps, as it does while the page is closed. */
  countSleep(missedMs: number): void {
    this.startsAt -= missedMs
  }

  surroundings(): Surroundings {
    const { pose, hasFinished, puzzle } = this.runner
    return { ...pose, maze: puzzle.maze, onGoal: hasFinished, seen: this.fog?.seen }
  }

  mayMove(): boolean {
    const phase = this.phase.peek()
    return (phase === 'ready' || phase === 'running') && !this.runner.hasFinished
  }

  move(move: AnyMove): Promise<void> {
    const { runner, clock, phase, events } = this
    const isFirst = phase.peek() === 'ready'
    const date = isFirst ? 0 : dateStep(this.elapsed, runner.time)
    const stepped = runner.make({ move, at: Math.max(runner.time, date - (date % GRAIN_MS)) })
    if (stepped) this.lookFrom(runner.cells[runner.cells.length - 1])
    if (stepped && isFirst) {
      this.startsAt = clock.now()
      phase.value = 'running'
    }
    events.emit('move', move, stepped)
    return new Promise((done) => {
      clock.after(stepped ? runner.time - this.elapsed : TURN_MS, () => {
        if (runner.hasFinished) {
          events.emit('finish')
          phase.value = 'finished'
        }
        done()
      })
    })
  }

  private lookFrom(cell: number): void {
    if (!this.fog) return
    const { maze } = this.course.puzzle
    this.fog.inSight = cellsInSight(maze, maze.positionOf(cell))
    for (const other of this.fog.inSight) this.fog.seen.add(other)
  }
}
