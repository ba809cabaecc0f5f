import type { Answer } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { LIMITS } from '@mazemates/protocol/limits'
import type { LinkKind } from '@mazemates/protocol/links'
import type { RoundResults } from '@mazemates/protocol/race/state'
import type { RevealedQuestion } from '../watch/guesses-csv.ts'

const BARRED_KEPT = 500
const CLIENTS_KEPT = 2 * LIMITS.seats

export interface Admission {
  readonly seat: number
  /** The hash of its token. */
  readonly token: string
  readonly via: LinkKind
}

export interface Receipt {
  readonly n: number
  readonly answer: Answer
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
  /** Each client's latest answers, oldest first. */
  readonly receipts: Map<string, readonly Receipt[]>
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
  } else {
    const { receipts } = ledger
    const { client, n, answer } = entry
    const latest = [...(receipts.get(client) ?? []), { n, answer }].slice(-LIMITS.commandsInFlight)
    // Deleted first, so that the map runs from the longest silent client to the latest.
    receipts.delete(client)
    receipts.set(client, latest)
    if (receipts.size > CLIENTS_KEPT) receipts.delete(receipts.keys().next().value as string)
  }
}

export function noteEvent(ledger: Ledger, event: RoomEvent): void {
  if (event.type === 'seat-added') ledger.lastSeat = event.seat.id
  if (event.type === 'seat-removed') ledger.admissions = ledger.admissions.filter(({ seat }) => seat !== event.seat)
  if (event.type === 'race-ended') ledger.rounds = [...ledger.rounds, event.results].slice(-LIMITS.roundsKept)
}
