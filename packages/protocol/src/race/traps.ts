import type { Position } from '@mazemates/model/position'
import type { Outcome } from '@mazemates/model/rounds/round-kind'
import type { Piece, PieceName, Trapping, TrapRound } from '@mazemates/model/rounds/trap/pieces'
import { faultOfPlacing, type PlacingFault } from '@mazemates/model/rounds/trap/placing'
import { type Answer, type Refusal, refuse } from '../answer.ts'
import { countdownAt, type Round, stateOf } from './state.ts'

/** A piece to put on a cell or, with null, the cell whose piece is to be taken back. */
export interface TrapMove {
  readonly piece: PieceName | null
  readonly cell: Position
}

const REFUSALS: Record<Exclude<PlacingFault, 'none-left'>, Refusal> = {
  outside: refuse('outside', "Your pieces go in your victim's quarter."),
  occupied: refuse('occupied', 'There is a piece there already.'),
  wall: refuse('wall', 'Pieces go on the path, not on a hedge.'),
  'too-close': refuse('too-close', 'That is too close to a start or the star.'),
  'cuts-off': refuse('cuts-off', 'That would leave no way to the star.'),
}
const NONE_LEFT: Record<PieceName, Refusal> = {
  wall: refuse('too-many', 'You have no walls left.'),
  mud: refuse('too-many', 'You have no mud left.'),
}

export function trapsOf(round: Round): TrapRound {
  return stateOf(round) as TrapRound
}

/** What a move that is made at this time does to the round. The server decides by it, and the page predicts by it. */
export function planTrapMove(
  round: Round | null,
  seat: number,
  { piece, cell }: TrapMove,
  time: number,
): Answer<Outcome<Trapping, Piece>> {
  if (round?.kind !== 'trap') return refuse('not-now', 'Pieces are placed only in Trap the maze.')
  if (!round.racers.includes(seat)) return refuse('not-now', 'You play from the next round.')
  if (time >= countdownAt(round)) return refuse('not-now', 'The time for traps is up.')
  const traps = trapsOf(round)
  const { maze } = traps.puzzle
  if (!maze.inMaze(cell)) return REFUSALS.outside
  const index = maze.indexOf(cell)
  if (piece) {
    const fault = faultOfPlacing(traps, seat, piece, cell)
    if (fault) return fault === 'none-left' ? NONE_LEFT[piece] : REFUSALS[fault]
    return { ok: true, items: { [index]: { piece, by: seat } } }
  }
  const placed = traps.items[index]
  if (!placed) return refuse('not-found', 'There is no piece there.')
  if (placed.by !== seat) return refuse('forbidden', 'Only whoever placed a piece can take it back.')
  return { ok: true, items: { [index]: null } }
}
