import type { PeopleEvent } from '../people/events.ts'
import type { EventRules, RoomState } from '../state.ts'
import { shownSubmissions } from './state.ts'
import { type Author, type Submission, submissionsOf } from './submissions.ts'

export type SubmissionEvent =
  | { type: 'submission-added'; submission: Submission }
  | { type: 'submissions-removed'; submissions: readonly number[] }
  | { type: 'author-renamed'; from: string; to: string }

type SeatEvent = Extract<PeopleEvent, { type: `seat-${string}` }>

function remove(state: RoomState, isRemoved: (submission: Submission) => boolean): void {
  const { watch } = state
  const removed = submissionsOf(watch).filter(isRemoved)
  if (removed.length === 0) return
  const isShown = removed.some(({ id }) => shownSubmissions(watch).includes(id))
  state.watch = {
    ...watch,
    ...(isShown && { playback: null, ending: 'The run was removed, so the playback ended.' }),
    submissions: submissionsOf(watch).filter((submission) => !removed.includes(submission)),
  }
}

function changeAuthor(state: RoomState, isTheirs: (submission: Submission) => boolean, to: Partial<Author>): void {
  const submissions = submissionsOf(state.watch)
  if (!submissions.some(isTheirs)) return
  state.watch = { ...state.watch, submissions: submissions.map((each) => (isTheirs(each) ? { ...each, ...to } : each)) }
}

export const submissionEvents: EventRules<SubmissionEvent> = {
  'submission-added'(state, { submission }): void {
    state.watch = { ...state.watch, submissions: [...submissionsOf(state.watch), submission] }
  },
  'submissions-removed': (state, { submissions }): void => remove(state, ({ id }) => submissions.includes(id)),
  'author-renamed': (state, { from, to }): void => changeAuthor(state, ({ name }) => name === from, { name: to }),
}

/** Runs take their seat's new name, and go when it is removed. A seat gets the runs that were sent in its name. */
export function followSeats(state: RoomState, event: SeatEvent): void {
  const name = (seat: number, name: string): void =>
    changeAuthor(state, (run) => (run.seat === null ? run.name === name : run.seat === seat), { seat, name })
  if (event.type === 'seat-removed') remove(state, ({ seat }) => seat === event.seat)
  if (event.type === 'seat-added' && !event.seat.bot) name(event.seat.id, event.seat.name)
  if (event.type === 'seat-changed' && event.changes.name) name(event.seat, event.changes.name)
}
