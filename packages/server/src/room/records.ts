import type { RoomEvent } from '@mazemates/protocol/events'
import { LIMITS } from '@mazemates/protocol/limits'
import { renamedIn } from '@mazemates/protocol/race/state'
import { changeWorkOf, putWork, recordInMarkbook } from '../exercises/markbook.ts'
import { withLesson, withPlace } from '../lessons/kept-lessons.ts'
import type { StoredEntry, StoredRecords } from '../store/stored-types.ts'
import { dropReceipts, keepReceipt, type Receipts } from './receipts.ts'

const BARRED_KEPT = 1500
const RENAMINGS_KEPT = 200

/** A room's private records, as they are held in memory. */
export type Records = Omit<StoredRecords, 'receipts'> & { readonly receipts: Receipts }

/** Puts the new name in past results, guesses and marks. History reads the renamings when it is listed. */
function rename(records: Records, { seat, from, to }: Records['renamings'][number]): void {
  records.rounds = records.rounds.map((results) => renamedIn(results, seat, to))
  records.questions = records.questions.map((question) => ({
    ...question,
    // Release 1.0.0 stored a guess with its name alone.
    guesses: question.guesses.map((guess) =>
      (guess.seat === undefined ? guess.name === from : guess.seat === seat) ? { ...guess, name: to } : guess,
    ),
  }))
  changeWorkOf(records, seat, { name: to })
  records.renamings = [...records.renamings, { seat, from, to }].slice(-RENAMINGS_KEPT)
}

export function applyEntry(records: Records, entry: StoredEntry): void {
  switch (entry.type) {
    case 'admitted': {
      const { type: _, ...admission } = entry
      records.admissions = [...records.admissions.filter(({ seat }) => seat !== entry.seat), admission]
      // The host link lets in even someone who was removed.
      if (entry.via === 'host' && !entry.revoked)
        records.barred = records.barred.filter((id) => id !== entry.token && id !== entry.person)
      break
    }
    case 'barred':
      records.barred = [...records.barred, entry.token].slice(-BARRED_KEPT)
      break
    case 'bars-lifted':
      records.barred = []
      break
    case 'renamed':
      rename(records, entry)
      break
    case 'question-revealed':
      records.questions = [...records.questions, entry.question].slice(-LIMITS.questionsKept)
      break
    case 'work-changed':
      putWork(records, entry.work)
      break
    case 'lesson-saved':
      records.lessons = withLesson(records.lessons, entry.lesson)
      break
    case 'lesson-deleted':
      records.lessons = records.lessons.filter(({ id }) => id !== entry.lesson)
      break
    case 'answered':
      keepReceipt(records.receipts, entry.client, { n: entry.n, answer: entry.answer })
      for (const made of entry.made ?? []) {
        records.authors = [...records.authors.filter(({ subject }) => subject !== made.subject), made]
      }
  }
}

export function recordEvent(records: Records, event: RoomEvent): void {
  recordInMarkbook(records, event)
  if (event.type === 'seat-added') records.lastSeat = event.seat.id
  if (event.type === 'seat-removed') {
    records.admissions = records.admissions.filter(({ seat }) => seat !== event.seat)
    dropReceipts(records.receipts, event.seat)
  }
  if (event.type === 'slide-changed' && event.slide) records.lessons = withPlace(records.lessons, event.slide)
  if (event.type === 'title-changed') records.isTitleFromFile = event.fromFile === true
  if (event.type === 'race-ended') records.rounds = [...records.rounds, event.results].slice(-LIMITS.roundsKept)
}
