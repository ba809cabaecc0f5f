import { type Difference, describeDifference } from '@mazemates/model/playback/first-difference'
import type { SearchName } from '@mazemates/model/search/searches'
import { OUTCOME_LABELS } from '@mazemates/model/solvers/outcome-labels'
import type { Submission } from '@mazemates/protocol/watch/submissions'
import { GitCompareArrows } from 'lucide-preact'
import type { JSX } from 'preact'
import { sayForNow, sayIfRefused } from '../../room/message.ts'
import { Button } from '../../ui/button.tsx'
import { isolate } from '../../ui/words.ts'
import type { PlaybackAnimation } from '../animation.ts'
import { describeRunEnd, nameRun } from './wording.ts'

/** A run's first difference from a search, as this seat is told it. */
export function tellDifference(run: Submission, difference: Difference | null, search: SearchName, me: number): string {
  return describeDifference(difference, search, run.seat === me ? 'yours' : `${isolate(run.name)}'s`)
}

/** Says a first difference when paused on it, and how the runs ended at the last step. Returns a function that takes it back. */
export function sayOfRuns(animation: PlaybackAnimation, me: number): (() => void) | undefined {
  const { submissions, isOver, isPlaying, step, differences, checkedAgainst, isComparison } = animation
  if (submissions.length === 0 || isPlaying.value) return undefined
  const differing = submissions.flatMap((run, place) => {
    const difference = differences.value.at(place)
    return difference?.step === step.value
      ? [tellDifference(run, difference, checkedAgainst.value as SearchName, me)]
      : []
  })
  if (!isOver.value) return differing.length > 0 ? sayForNow(differing[0], 'warning') : undefined
  const ends = submissions.map((run) =>
    isComparison ? `${nameRun(run)}: ${OUTCOME_LABELS[run.verdict.outcome].toLowerCase()}.` : describeRunEnd(run),
  )
  const isFine = differing.length === 0 && submissions.every(({ verdict }) => verdict.outcome === 'solved')
  return sayForNow([...ends, ...differing.slice(0, 1)].join(' '), isFine ? 'success' : 'warning')
}

/** Goes to the earliest step at which one of the runs differs. It is absent if none does. */
export function JumpButton({ animation }: { animation: PlaybackAnimation }): JSX.Element | null {
  const steps = animation.differences.value.flatMap((difference) => difference?.step ?? [])
  if (steps.length === 0) return null
  const jump = (): unknown => sayIfRefused(animation.controls.seek(Math.min(...steps)))
  return (
    <Button icon={GitCompareArrows} onClick={jump}>
      First difference
    </Button>
  )
}
