import type { RoomEvent } from '@mazemates/protocol/events'
import { LIMITS } from '@mazemates/protocol/limits'
import type { LinkKind } from '@mazemates/protocol/links'
import type { RoundResults } from '@mazemates/protocol/race/state'
import type { RevealedQuestion } from '../watch/guesses-csv.ts'
import { dropReceipts, keepReceipt, type Receipt, type Receipts } from './receipts.ts'

const BARRED_KEPT = 500

export interface Admission {
  readonly seat: number
  /** The hash of its token. */
  readonly token: string
  readonly via: LinkKind
}

export type LedgerEntry =
  | ({ type: 'admitted' } & Admission)
  | { type: 'barred'; token: string }
  | { type: 'question-revealed'; question: RevealedQuestion }
  | ({ type: 'answered'; client: string } & Receipt)

/** What a room keeps and does not show to everyone. */
export interface Ledger {
  admissions: readonly Admission[]
  lastSeat: number
  /** The hashed tokens of those whom the host removed. */
  barred: readonly string[]
  readonly receipts: Receipts
  rounds: readonly RoundResults[]
  questions: readonly RevealedQuestion[]
}

export function emptyLedger(): Ledger {
  return { admissions: [], lastSeat: -1, barred: [], receipts: new Map(), rounds: [], questions: [] }
}

export function applyEntry(ledger: Ledger, entry: LedgerEntry): void {
  if (entry.type === 'admitted') {
    const { seat, token, via } = entry
    ledger.admissions = [...ledger.admissions.filter((other) => other.seat !== seat), { seat, token, via }]
  } else if (entry.type === 'barred') {
    ledger.barred = [...ledger.barred, entry.token].slice(-BARRED_KEPT)
  } else if (entry.type === 'question-revealed') {
    ledger.questions = [...ledger.questions, entry.question].slice(-LIMITS.questionsKept)
  } else if (entry.type === 'answered') {
    keepReceipt(ledger.receipts, entry.client, { n: entry.n, answer: entry.answer })
  } else {
    throw new Error(`This release knows no entry "${(entry as LedgerEntry).type}".`)
  }
}

export function noteEvent(ledger: Ledger, event: RoomEvent): void {
  if (event.type === 'seat-added') ledger.lastSeat = event.seat.id
  if (event.type === 'seat-removed') {
    ledger.admissions = ledger.admissions.filter(({ seat }) => seat !== event.seat)
    dropReceipts(ledger.receipts, event.seat)
  }
  if (event.type === 'race-ended') ledger.rounds = [...ledger.rounds, event.results].slice(-LIMITS.roundsKept)
}
