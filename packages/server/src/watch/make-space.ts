import { LIMITS } from '@mazemates/protocol/limits'
import type { Submission } from '@mazemates/protocol/watch/submissions'
import { MB } from '../room/memory.ts'
import type { Origin } from './shelf.ts'

interface Listed {
  readonly submission: Submission
  readonly origin: Origin
}

type Weigh = (run: Listed) => number

function totalOf(runs: readonly Listed[], weigh: Weigh): number {
  return runs.reduce((sum, run) => sum + weigh(run), 0)
}

/** The runs with the key under which they weigh the most. */
function heaviestGroup(runs: readonly Listed[], keyOf: (run: Listed) => string, weigh: Weigh): Listed[] {
  const groups = [...new Set(runs.map(keyOf))].map((key) => runs.filter((run) => keyOf(run) === key))
  return groups.reduce((heaviest, other) => (totalOf(other, weigh) > totalOf(heaviest, weigh) ? other : heaviest))
}

/**
 * The ids of the runs to drop, now that the last has joined the list. Each is the oldest of the author who holds the
 * most, on the computer that holds the most. So someone who sends under many names pushes out only their own.
 */
export function toMakeSpace(all: readonly Listed[], spared: readonly number[]): number[] {
  let left = all
  const mayGo = ({ submission }: Listed): boolean => !spared.includes(submission.id)
  const authorOf = ({ submission }: Listed): string => submission.name
  function dropOldest(runs: readonly Listed[]): void {
    left = left.filter((run) => run !== runs[0])
  }
  function trimTo(most: number, weigh: Weigh): void {
    while (totalOf(left, weigh) > most) {
      const fromComputer = heaviestGroup(left.filter(mayGo), ({ origin }) => origin.computer, weigh)
      dropOldest(heaviestGroup(fromComputer, authorOf, weigh))
    }
  }

  const own = all.filter((run) => authorOf(run) === authorOf(all[all.length - 1]))
  if (own.length > LIMITS.submissionsPerAuthor) dropOldest(own.filter(mayGo))
  trimTo(LIMITS.submissions, () => 1)
  trimTo(LIMITS.submissionsMb * MB, ({ submission }) => submission.bytes)
  return all.filter((run) => !left.includes(run)).map(({ submission }) => submission.id)
}
