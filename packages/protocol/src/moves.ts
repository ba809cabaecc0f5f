import { ANY_MOVES, type AnyMove } from '@mazemates/model/move'
import { floorMsOf } from '@mazemates/model/rounds/outcome'
import { FLOOR_MS, type Pose, type Step, stepFrom } from '@mazemates/model/step'
import { type Refusal, refuse } from './answer.ts'
import { whyNot } from './powers.ts'
import { hasFinished, liveRound, rulesOf } from './race/state.ts'
import { findSeat, mazeInPlay, type RoomState } from './state.ts'

/**
 * How far before its arrival a step may be dated. Delay up to this costs a racer nothing, and so it is also
 * the most that a client gains, over a whole race, by lying about time.
 */
export const MAX_LAG_MS = 250

export interface MoveMessage {
  readonly move: AnyMove
  /** The maze in play when the move was made. This keeps a late move out of the next round. */
  readonly mazeId: number
  /** The move's number, by which a refusal names it. */
  readonly n?: number
  /** In a race, when the move was made: milliseconds after the start. */
  readonly time?: number
}

/** How long this walker's step onto plain floor takes in this room now. */
export function floorMsIn(state: RoomState, seat: number): number {
  const round = liveRound(state)
  return round ? floorMsOf(rulesOf(round), seat) : FLOOR_MS
}

/** Where a move leads in the maze in play, and how long it takes. */
export function stepIn(state: RoomState, seat: number, from: Pose, move: AnyMove): Step {
  return stepFrom(mazeInPlay(state).puzzle.maze, from, move, floorMsIn(state, seat))
}

/** When a step counts as begun, from the time that its sender claims and the time that it arrived. */
export function dateStep(claimed: number, arrived: number, notBefore: number): number {
  return Math.max(Math.min(claimed, arrived), arrived - MAX_LAG_MS, notBefore)
}

/** The refusal for a move by a seat that has no explorer. */
export function whyNoExplorer(state: RoomState, seatId: number): Refusal {
  const seat = findSeat(state, seatId)
  const forbidden = seat && whyNot(state, seat, 'play')
  if (forbidden) return forbidden
  if (liveRound(state)) return refuse('racing', 'This race began without you. You are in the next one.')
  return refuse('no-start', 'There is no explorer to move yet. Use Place Explorer first.')
}

/** Why this seat cannot begin a step of `stepMs` at this time on the server's clock, or null if it can. */
export function whyNotMove(state: RoomState, seatId: number, time: number, stepMs: number = 0): Refusal | null {
  if (!state.explorers.has(seatId)) return whyNoExplorer(state, seatId)
  const round = liveRound(state)
  if (!round) return null
  if (time < round.startsAt) return refuse('not-now', 'Wait for the countdown.')
  if (hasFinished(round, seatId)) return refuse('not-now', 'You have finished.')
  return time + Math.max(stepMs, floorMsIn(state, seatId)) > round.endsAt ? refuse('not-now', 'Time is up.') : null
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
