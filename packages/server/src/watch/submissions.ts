import { refuse } from '@mazemates/protocol/answer'
import type { CommandArgs } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { NameRule } from '@mazemates/protocol/people/seat'
import { type SubmittedRun, submissionsOf } from '@mazemates/protocol/watch/submissions'
import { identityForNewSeat, isAllowed, uniqueName } from '../people/names.ts'
import { accept, type Decision, type RoomFacts } from '../room/command.ts'
import type { WatchContext } from './polls.ts'
import { playbackStarted } from './start.ts'

const GONE = refuse('not-found', 'That run is no longer in the room.')

/** How much work these runs are for a job, in cells. A character of a record counts as a cell. */
export function workOf(runs: readonly SubmittedRun[]): number {
  const { width, height } = runs[0].maze
  return runs.reduce((work, { record }) => work + record.events.length, width * height)
}

export async function showSubmissions(
  { state, seat, clock, jobs, polls, shelf }: WatchContext,
  { submissions, searches, ...opening }: CommandArgs<'show-submissions'>,
): Promise<Decision> {
  const listed = submissionsOf(state.watch).filter(({ id }) => submissions.includes(id))
  if (listed.length < submissions.length) return GONE
  if (listed.some(({ maze }) => maze.id !== listed[0].maze.id)) {
    return refuse('malformed', 'Only runs on the same maze can be compared.')
  }
  const runs = submissions.map((id) => shelf.get(id).run)
  const recipe = await jobs.run('writeProgramsRecipe', { submissions, runs, searches }, workOf(runs))
  return accept(playbackStarted(clock, polls.freeId, seat.id, recipe, opening))
}

/** Where the room filters names, it filters what programs write on cells too. */
export function getSubmission({ state, shelf }: WatchContext, id: number): Decision<{ run: SubmittedRun }> {
  if (!submissionsOf(state.watch).some((submission) => submission.id === id)) return GONE
  const { run, politeEvents } = shelf.get(id)
  const events = state.settings.names === 'any' ? run.record.events : (politeEvents ?? run.record.events)
  return { ok: true, result: { run: { ...run, record: { ...run.record, events } } } }
}

/** Gives an animal's name to each author without a seat whose name the rule forbids. */
export function enforceAuthorNames(room: RoomFacts, rule: NameRule): RoomEvent[] {
  const submissions = submissionsOf(room.state.watch)
  const taken: { name: string }[] = [...room.state.seats, ...submissions]
  const forbidden = submissions.filter(({ seat, name }) => seat === null && !isAllowed(name, rule))
  return [...new Set(forbidden.map(({ name }) => name))].map((from) => {
    const to = uniqueName(identityForNewSeat(room, { role: 'player', bot: null }, {}).name, taken)
    taken.push({ name: to })
    return { type: 'author-renamed', from, to }
  })
}
