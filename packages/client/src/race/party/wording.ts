import type { Placing, RoundResults } from '@mazemates/protocol/race/state'
import { listNames } from '../wording.ts'

/** Whole seconds, rounded up, such as "0:42". */
export function clockFace(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000))
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

export function winnersOf({ placings }: RoundResults): Placing[] {
  return placings.filter(({ rank, time, score }) => rank === 1 && (time !== null || score))
}

export function titleOfResult(results: RoundResults, viewer: number | null): string {
  const winners = winnersOf(results)
  if (winners.length === 0) return 'Time is up'
  const viewerWon = winners.some(({ seat }) => seat === viewer)
  if (winners.length > 1) return viewerWon ? 'You share the win!' : `${listNames(winners)} tie!`
  return viewerWon ? 'You win!' : `${listNames(winners)} wins!`
}
