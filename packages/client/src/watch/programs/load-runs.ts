import type { Answer } from '@mazemates/protocol/answer'
import { unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { type Submission, type SubmittedRun, submissionsOf } from '@mazemates/protocol/watch/submissions'
import { computed, type ReadonlySignal } from '@preact/signals'
import type { Session } from '../../room/session.ts'
import type { Subject } from '../playback-source.ts'

/** Asks the room for these runs' records, and for the maze that they share. */
export async function loadRuns(
  { room }: Session,
  ids: readonly number[],
): Promise<Answer<Required<Pick<Subject, 'puzzle' | 'runs'>>>> {
  const runs: SubmittedRun[] = []
  for (const answer of await Promise.all(ids.map((submission) => room.send('get-submission', { submission })))) {
    if (!answer.ok) return answer
    runs.push(answer.run)
  }
  return { ok: true, puzzle: unpackPuzzle(runs[0].maze), runs }
}

/** These runs' entries, which follow a change of name. One that leaves the list stays as it was first seen. */
export function followSubmissions({ room, watch }: Session, ids: readonly number[]): ReadonlySignal<Submission[]> {
  const first = ids.flatMap((id) => submissionsOf(room.state.watch).filter((run) => run.id === id))
  return computed(() => first.map((run) => submissionsOf(watch.value).find(({ id }) => id === run.id) ?? run))
}
