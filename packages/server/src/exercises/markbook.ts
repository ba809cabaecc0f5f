import type { RoomEvent } from '@mazemates/protocol/events'
import type { Attempt, Scores, Work } from '@mazemates/protocol/exercises/state'
import type { StoredWork } from '../store/stored-exercises.ts'

/** The part of a room's private records that holds every pupil's work. */
export interface Markbook {
  work: readonly StoredWork[]
  /** The id of the newest exercise, even if it is deleted. */
  lastExercise: number
}

export function findWork({ work }: Readonly<Markbook>, exercise: number, seat: number): StoredWork | undefined {
  return work.find((each) => each.exercise === exercise && each.seat === seat && !each.isGone)
}

/** Of equal marks, the earliest. */
function bestOf(attempts: readonly Attempt[]): Attempt {
  return attempts.reduce((best, other) => (other.mark.score > best.mark.score ? other : best))
}

export function scoresOf({ attempts }: StoredWork): Scores | null {
  return attempts.length === 0 ? null : { first: attempts[0].mark.score, best: bestOf(attempts).mark.score }
}

/** The work as its own pupil is shown it. */
export function ownView(work: StoredWork): Work {
  return { exercise: work.exercise, sheet: work.sheet, latest: work.attempts.at(-1) ?? null, scores: scoresOf(work) }
}

/** Only three tries are kept, so trying again for ever takes no more space. */
export function withAttempt(work: StoredWork, latest: Attempt): StoredWork {
  const all = [...work.attempts, latest]
  return { ...work, sheet: null, attempts: [...new Set([all[0], bestOf(all), latest])] }
}

export function putWork(book: Markbook, work: StoredWork): void {
  const old = findWork(book, work.exercise, work.seat)
  book.work = old ? book.work.map((each) => (each === old ? work : each)) : [...book.work, work]
}

export function changeWorkOf(book: Markbook, seat: number, changes: Partial<StoredWork>): void {
  book.work = book.work.map((work) => (work.seat === seat && !work.isGone ? { ...work, ...changes } : work))
}

export function recordInMarkbook(book: Markbook, event: RoomEvent): void {
  if (event.type === 'exercise-set') book.lastExercise = event.exercise.id
  if (event.type === 'exercise-deleted') book.work = book.work.filter(({ exercise }) => exercise !== event.exercise)
  if (event.type === 'seat-changed' && event.changes.name) changeWorkOf(book, event.seat, { name: event.changes.name })
  if (event.type === 'seat-removed') {
    // Work with no mark is dropped, or visitors who only look would use up the exercise's places.
    book.work = book.work.filter(({ seat, attempts }) => seat !== event.seat || attempts.length > 0)
    changeWorkOf(book, event.seat, { isGone: true })
  }
}
