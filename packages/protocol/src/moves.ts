import { ANY_MOVES, type AnyMove } from '@mazemates/model/move'
import { type Refusal, refuse } from './answer.ts'
import { whyNot } from './powers.ts'
import { STEP_MS } from './race/pace.ts'
import { hasFinished, liveRound } from './race/state.ts'
import { findSeat, type RoomState } from './state.ts'

export interface MoveMessage {
  readonly move: AnyMove
  /** The maze in play when it was made, which keeps a late move out of the next round. */
  readonly mazeId: number
  /** Its number, by which a refusal names it. */
  readonly n?: number
  /** In a race, when it was made: milliseconds after the start. */
  readonly time?: number
}

/** Why this seat cannot move at this time on the server's clock, or null if it can. */
export function whyNotMove(state: RoomState, seatId: number, time: number): Refusal | null {
  const round = liveRound(state)
  if (!state.explorers.has(seatId)) {
    const seat = findSeat(state, seatId)
    const forbidden = seat && whyNot(state, seat, 'play')
    if (forbidden) return forbidden
    if (round) return refuse('racing', 'This race began without you. You are in the next one.')
    return refuse('no-start', 'There is no explorer to move yet. Use Place Explorer first.')
  }
  if (!round) return null
  if (time < round.startsAt) return refuse('not-now', 'Wait for the countdown.')
  if (hasFinished(round, seatId)) return refuse('not-now', 'You have finished.')
  return time + STEP_MS > round.endsAt ? refuse('not-now', 'Time is up.') : null
}

// The printable characters from "#" on that JSON writes as they are.
const DIGITS = Array.from({ length: 92 }, (_, place) => String.fromCharCode(35 + place))
  .filter((digit) => digit !== '\\')
  .join('')

/** A seat and its move, as two characters. */
export function encodeMove(seat: number, move: AnyMove): string {
  const code = seat * 8 + ANY_MOVES.indexOf(move)
  return DIGITS[Math.floor(code / DIGITS.length)] + DIGITS[code % DIGITS.length]
}

export function decodeMoves(packet: string, each: (seat: number, move: AnyMove) => void): void {
  for (let at = 0; at < packet.length; at += 2) {
    const code = DIGITS.indexOf(packet[at]) * DIGITS.length + DIGITS.indexOf(packet[at + 1])
    each(code >> 3, ANY_MOVES[code & 7])
  }
}
