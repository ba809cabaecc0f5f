import type { BotLevel } from '../race/bots.ts'
import type { Random } from '../random.ts'
import type { TrapRound } from '../rounds/trap/pieces.ts'
import { nextPiece, withPieces } from '../rounds/trap/trapper.ts'

/** Bots take turns to place all their pieces, with no server. Seat n has the nth level. */
export function placeAsBots(before: TrapRound, random: Random, levels: readonly BotLevel[]) {
  let round = before
  const turns = random.shuffle([...round.racers])
  for (const seat of turns) {
    const next = nextPiece(round, seat, levels[seat], random)
    if (!next) continue
    round = withPieces(round, { [next.cell]: { piece: next.piece, by: seat } })
    turns.push(seat)
  }
  return { items: round.items }
}
