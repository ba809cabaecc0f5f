import { Random } from '../../random.ts'
import { CORNERS, type Corner, IN_AN_ARENA } from '../arena/arena.ts'
import { type Piece, piecesOf, reshape, type TrapRound, without } from './pieces.ts'
import { cornerOf, victimOf } from './quarters.ts'
import { costOfWay, wayOf } from './ways.ts'

/** Each order is also played backwards. */
const ORDERS = 8

export interface Blame extends Piece {
  readonly cell: number
  readonly victim: Corner
  /** Its share of what its corner added to the victim's way. */
  readonly added: number
}

function piecesFrom(round: TrapRound, corner: Corner): ReturnType<typeof piecesOf> {
  return piecesOf(round).filter(({ by }) => cornerOf(round, by) === corner)
}

/** The cost of the victim's way without this corner's pieces, and with them. */
export function damageBy(round: TrapRound, corner: Corner): { was: number; now: number } {
  const victim = victimOf(corner)
  const spared = without(round.puzzle, piecesFrom(round, corner))
  return { was: costOfWay(spared, victim), now: costOfWay(round.puzzle, victim) }
}

/** The time that this much more cost takes, to the star and home. */
export function secondsLost(added: number): number {
  return (2 * added * IN_AN_ARENA.floorMs) / 1000
}

/**
 * Lays a corner's pieces down in many orders, and gives each the mean of what it added: an estimate of its Shapley value.
 * So the shares sum to the damage, and two pieces that work only together get half each.
 */
function blameIn(round: TrapRound, corner: Corner): Blame[] {
  const victim = victimOf(corner)
  const pieces = piecesFrom(round, corner)
  const spared = without(round.puzzle, pieces)
  const random = new Random()
  const orders = Array.from({ length: ORDERS }, () => random.shuffle([...pieces.keys()]))
  const sums = pieces.map(() => 0)
  for (const order of orders.flatMap((order) => [order, [...order].reverse()])) {
    let puzzle = spared
    let [way, cost] = [wayOf(puzzle, victim), costOfWay(puzzle, victim)]
    for (const place of order) {
      const piece = pieces[place]
      puzzle = reshape(puzzle, { [piece.cell]: piece })
      // A piece that is off the way adds nothing, which saves a search.
      if (!way.includes(piece.cell)) continue
      sums[place] += costOfWay(puzzle, victim) - cost
      way = wayOf(puzzle, victim)
      cost = costOfWay(puzzle, victim)
    }
  }
  return pieces.map((piece, place) => ({ ...piece, victim, added: sums[place] / (2 * ORDERS) }))
}

/** Whose piece cost whom how much, the cruellest first. */
export function blameOf(round: TrapRound): Blame[] {
  return CORNERS.flatMap((corner) => blameIn(round, corner)).sort((a, b) => b.added - a.added)
}
