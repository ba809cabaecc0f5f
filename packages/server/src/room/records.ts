import type { RoomEvent } from '@mazemates/protocol/events'
import { LIMITS } from '@mazemates/protocol/limits'
import type { StoredEntry, StoredRecords } from '../store/stored-types.ts'
import { dropReceipts, keepReceipt, type Receipts } from './receipts.ts'

const BARRED_KEPT = 500

/** A room's private records, as they are held in memory. */
export type Records = Omit<StoredRecords, 'receipts'> & { readonly receipts: Receipts }

export function applyEntry(records: Records, entry: StoredEntry): void {
  if (entry.type === 'admitted') {
    const { seat, token, via } = entry
    records.admissions = [...records.admissions.filter((other) => other.seat !== seat), { seat, token, via }]
  } else if (entry.type === 'barred') {
    records.barred = [...records.barred, entry.token].slice(-BARRED_KEPT)
  } else if (entry.type === 'question-revealed') {
    records.questions = [...records.questions, entry.question].slice(-LIMITS.questionsKept)
  } else {
    keepReceipt(records.receipts, entry.client, { n: entry.n, answer: entry.answer })
  }
}

export function recordEvent(records: Records, event: RoomEvent): void {
  if (event.type === 'seat-added') records.lastSeat = event.seat.id
  if (event.type === 'seat-removed') {
    records.admissions = records.admissions.filter(({ seat }) => seat !== event.seat)
    dropReceipts(records.receipts, event.seat)
  }
  if (event.type === 'race-ended') records.rounds = [...records.rounds, event.results].slice(-LIMITS.roundsKept)
}
