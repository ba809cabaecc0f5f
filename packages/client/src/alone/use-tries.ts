import type { Course } from '@mazemates/model/alone/course'
import { Runner } from '@mazemates/model/alone/runner'
import { classic } from '@mazemates/model/rounds/classic/classic'
import { systemClock } from '@mazemates/protocol/clock'
import { useLayoutEffect, useState } from 'preact/hooks'
import { onWindow, stopAll } from '../ui/listen.ts'
import { Walker } from '../walk/walker.ts'
import { Attempt } from './attempt.ts'
import { bestRunOn, keepIfBest } from './stored-runs.ts'

/** Keeps a first try that counts, so that neither a reload nor a second tab can start it afresh. */
export interface CountedTry {
  /** The try so far, and the milliseconds until its start, which are negative once it has begun. */
  recall(): { run: Runner; startsIn: number } | null
  /** Called at the start and after each step. The step onto the goal makes it the result. */
  keep(run: Runner, startsIn: number): void
}

interface TriesOptions {
  course: Course
  /** Whether the maze is hidden until the player asks for it, and each try is counted down to. */
  isTimedFromSight: boolean
  counted?: CountedTry
  onFinish?(run: Runner): void
}

interface Try {
  readonly attempt: Attempt
  readonly walker: Walker
  /** The run to beat, as it stood when this try began. */
  readonly best: Runner | null
  readonly counts: boolean
}

/** The try that is on, and a function that starts one: the first if the maze is still hidden, or else another. */
export function useTries({ course, isTimedFromSight, counted, onFinish }: TriesOptions): [Try, () => void] {
  function prepare(counts: boolean, run = new Runner(course.puzzle)): Try {
    const attempt = new Attempt(course, run, systemClock)
    if (!isTimedFromSight) attempt.startOnFirstStep()
    return { attempt, walker: new Walker(attempt), best: counts ? null : bestRunOn(course), counts }
  }

  function takeUp(): Try | null {
    const kept = counted?.recall()
    if (!kept) return null
    const taken = prepare(true, kept.run)
    taken.attempt.startIn(kept.startsIn)
    return taken
  }

  function startAfresh(counts: boolean): Try {
    const fresh = prepare(counts)
    if (isTimedFromSight) fresh.attempt.startIn(classic.countdownMs)
    if (counts) counted?.keep(fresh.attempt.runner, classic.countdownMs)
    return fresh
  }

  const [current, setCurrent] = useState(() => takeUp() ?? prepare(counted !== undefined))
  const { attempt, walker, counts } = current

  useLayoutEffect(() => {
    const { runner, events, phase } = attempt
    function keepIfFinished(): void {
      if (!runner.hasFinished) return
      keepIfBest(course, runner)
      onFinish?.(runner)
    }
    function catchUp(): void {
      const taken = counts && takeUp()
      if (taken && taken.attempt.runner.moves.length > runner.moves.length) setCurrent(taken)
    }
    keepIfFinished()
    return stopAll(
      // Another tab may take the try further, also while this page waits in the Back button's cache.
      onWindow('storage', catchUp),
      onWindow('pageshow', catchUp),
      systemClock.onWake((missedMs) => attempt.countSleep(missedMs)),
      phase.subscribe(() => void walker.walk()),
      events.on('move', (_move, stepped) => {
        if (stepped && counts) counted?.keep(runner, -attempt.elapsed)
        // A finish is kept as its last step begins, so that closing the page at that moment loses nothing.
        keepIfFinished()
      }),
      walker.stop,
    )
  }, [current])

  function start(): void {
    const isFirst = counts && attempt.phase.peek() === 'hidden'
    setCurrent((isFirst && takeUp()) || startAfresh(isFirst))
  }
  return [current, start]
}
