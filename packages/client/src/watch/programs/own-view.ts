import type { SearchName } from '@mazemates/model/search/searches'
import { type Answer, refuse } from '@mazemates/protocol/answer'
import { systemClock } from '@mazemates/protocol/clock'
import { openQuestion } from '@mazemates/protocol/watch/state'
import { submissionsOf } from '@mazemates/protocol/watch/submissions'
import { signal } from '@preact/signals'
import type { Session } from '../../room/session.ts'
import { inWatchWorker } from '../../workers.ts'
import { OwnPlayback } from '../own-playback.ts'
import type { PlaybackSource } from '../playback-source.ts'
import { followSubmissions, loadRuns } from './load-runs.ts'

/** Runs that only this screen is showing, in place of the room's playback. */
export const ownView = signal<PlaybackSource | null>(null)

export function closeOwnView(): void {
  ownView.value = null
}

/** It closes when the room starts a playback, asks a question or turns a slide, and when one of its runs leaves the list. */
export async function openOwnView(
  session: Session,
  submissions: readonly number[],
  searches: readonly SearchName[],
): Promise<Answer> {
  const { room } = session
  const loaded = await loadRuns(session, submissions)
  if (!loaded.ok) return loaded
  const { puzzle, runs } = loaded
  const recipe = await inWatchWorker(async (jobs) =>
    jobs.writeProgramsRecipe(runs[0].maze, { submissions, runs, searches }),
  ).catch(() => null)
  if (!recipe) return refuse('failed', 'This screen could not work out the steps. Check your connection.')

  const subject = { recipe, puzzle, runs, isSketch: false }
  const view = new OwnPlayback(subject, 0, systemClock, followSubmissions(session, submissions))
  void view.play()
  ownView.value = view

  const shared = room.watch.playback?.id
  const turn = room.lesson.slide?.turn
  const isOver = (): boolean => {
    const { watch } = room.state
    const isListed = submissions.every((id) => submissionsOf(watch).some((run) => run.id === id))
    const isCalledBack = (watch.playback !== null && watch.playback.id !== shared) || openQuestion(watch) !== null
    return ownView.peek() !== view || !isListed || isCalledBack || room.lesson.slide?.turn !== turn
  }
  const close = (): void => {
    if (ownView.peek() === view) closeOwnView()
  }
  room.until(isOver).then(close, close)
  return { ok: true }
}
