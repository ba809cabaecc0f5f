import { UNREACHABLE } from '../../analysis/distances.ts'
import type { BotLevel } from '../../race/bots.ts'
import type { Random } from '../../random.ts'
import type { ItemsByCell } from '../round-kind.ts'
import { handOf, PIECE_NAMES, type Piece, type PieceName, reshape, type TrapRound } from './pieces.ts'
import { cornersCutOff, freeCells } from './placing.ts'
import { cornerOf, victimOf } from './quarters.ts'
import { costOfWay, wayOf } from './ways.ts'

interface Cunning {
  /** How often it looks along its victim's way, and not just anywhere. */
  readonly aim: number
  /** How many cells it tries a piece on, before it takes the cruellest. */
  readonly tries: number
}

const CUNNING: Record<BotLevel, Cunning> = {
  easy: { aim: 0.5, tries: 1 },
  medium: { aim: 0.85, tries: 2 },
  hard: { aim: 1, tries: 30 },
}
const LEFTOVERS_LEVEL: BotLevel = 'medium'

/** Where a bot puts this piece, or null if it may go nowhere. Like a player, it sees only its victim's way. */
function chooseCell(round: TrapRound, seat: number, piece: PieceName, level: BotLevel, random: Random): number | null {
  const { aim, tries } = CUNNING[level]
  const victim = victimOf(cornerOf(round, seat))
  const way = new Set(random.chance(aim) ? wayOf(round.puzzle, victim) : [])
  const cells = random.shuffle(freeCells(round, seat)).sort((a, b) => Number(way.has(b)) - Number(way.has(a)))
  const tried: { cell: number; detour: number }[] = []
  for (const cell of cells) {
    if (tried.length >= (way.has(cell) ? tries : 1)) break
    // Mud too is best on the cell that is hardest to go round.
    const blocked = reshape(round.puzzle, { [cell]: { piece: 'wall' } })
    if (piece === 'wall' && cornersCutOff(blocked).length > 0) continue
    const cost = costOfWay(blocked, victim)
    tried.push({ cell, detour: cost === UNREACHABLE ? Number.MAX_SAFE_INTEGER : cost })
  }
  return tried.sort((a, b) => b.detour - a.detour)[0]?.cell ?? null
}

/** The next piece that a bot places for this seat. Walls go first, since they move the way that mud must lie on. */
export function nextPiece(
  round: TrapRound,
  seat: number,
  level: BotLevel,
  random: Random,
): { cell: number; piece: PieceName } | null {
  const hand = handOf(round, seat)
  for (const piece of PIECE_NAMES) {
    const cell = hand[piece] > 0 ? chooseCell(round, seat, piece, level, random) : null
    if (cell !== null) return { cell, piece }
  }
  return null
}

export function withPieces(round: TrapRound, pieces: ItemsByCell<Piece>): TrapRound {
  return { ...round, items: { ...round.items, ...pieces }, puzzle: reshape(round.puzzle, pieces) }
}

/** Places all that is left in every hand, even of someone who has left the room. The hands take turns. */
export function placeLeftovers(before: TrapRound, random: Random): ItemsByCell<Piece> {
  const leftovers: Record<number, Piece> = {}
  const hasWall = (seat: number): number => Math.sign(handOf(before, seat).wall)
  const turns = random.shuffle(Object.keys(before.progress).map(Number)).sort((a, b) => hasWall(b) - hasWall(a))
  let round = before
  for (const seat of turns) {
    const next = nextPiece(round, seat, LEFTOVERS_LEVEL, random)
    if (!next) continue
    leftovers[next.cell] = { piece: next.piece, by: seat, isLeftover: true }
    round = withPieces(round, { [next.cell]: leftovers[next.cell] })
    turns.push(seat)
  }
  return leftovers
}
