import { type Answer, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import type { StoredReceipt } from '../store/stored-types.ts'

const CLIENTS_KEPT = 2 * LIMITS.seats
/** A kept answer holds this much of a list, so that receipts stay small. */
const LIST_ITEMS_KEPT = 100

/** Each client's latest answers, oldest first, so that a command that is sent again is applied once. */
export type Receipts = Map<string, readonly StoredReceipt[]>

export function clientOf(seat: number, clientId: string): string {
  return `${seat}:${clientId}`
}

function seatOf(client: string): number {
  return Number.parseInt(client, 10)
}

export function receiptFor(n: number, answer: Answer): StoredReceipt {
  const fields = Object.entries(answer).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.slice(0, LIST_ITEMS_KEPT) : value,
  ])
  return { n, answer: Object.fromEntries(fields) }
}

export function earlierAnswer(receipts: Receipts, client: string, n: number): Answer | null {
  const latest = receipts.get(client) ?? []
  const receipt = latest.find((earlier) => earlier.n === n)
  if (receipt) return receipt.answer as Answer
  const overtaken = latest.some((later) => later.n > n)
  return overtaken ? refuse('lost', 'That was lost while the server was away. Please try it again.') : null
}

export function keepReceipt(receipts: Receipts, client: string, receipt: StoredReceipt): void {
  const latest = [...(receipts.get(client) ?? []), receipt].slice(-LIMITS.commandsInFlight)
  // Deleted first, so that the map runs from the longest silent client to the latest.
  receipts.delete(client)
  receipts.set(client, latest)
  if (receipts.size <= CLIENTS_KEPT) return
  // The seat with the most clients loses one, so that nobody can push out another's receipts.
  const bySeat = new Map<number, string[]>()
  for (const other of receipts.keys()) {
    const clients = bySeat.get(seatOf(other)) ?? []
    clients.push(other)
    bySeat.set(seatOf(other), clients)
  }
  const [longestSilent] = [...bySeat.values()].reduce((most, other) => (other.length > most.length ? other : most))
  receipts.delete(longestSilent)
}

export function dropReceipts(receipts: Receipts, seat: number): void {
  for (const client of receipts.keys()) if (seatOf(client) === seat) receipts.delete(client)
}
