import type { Puzzle } from '../../puzzle.ts'
import type { Random } from '../../random.ts'
import { FLOOR_COST, MUD } from '../../terrain.ts'
import { CORNERS, dealCorners, peopleFirst } from '../arena/arena.ts'
import { FETCH_THE_STAR, type Fetching } from '../arena/errand.ts'
import type { ItemsByCell, ProgressBySeat, Racer, RoundState } from '../round-kind.ts'

export const PIECE_NAMES = ['wall', 'mud'] as const
export type PieceName = (typeof PIECE_NAMES)[number]

/** How many of each piece. */
export type Hand = Readonly<Record<PieceName, number>>

export const CORNER_HAND: Hand = { wall: 3, mud: 6 }

export interface Piece {
  readonly piece: PieceName
  /** The seat whose piece it is. */
  readonly by: number
  /** They had not placed it when the time was up, so a bot did. */
  readonly isLeftover?: boolean
}

export interface Trapping extends Fetching {
  readonly dealt: Hand
}

export type TrapRound = RoundState<Trapping, Piece>

/** The pieces go round like cards, walls first. Whoever would get none gets one mud. */
function handAt(place: number, playerCount: number): Hand {
  const deck = PIECE_NAMES.flatMap((piece) => Array<PieceName>(CORNER_HAND[piece]).fill(piece))
  const cards = deck.filter((_, card) => card % playerCount === place)
  const wall = cards.filter((piece) => piece === 'wall').length
  return { wall, mud: Math.max(1, cards.length) - wall }
}

/** Gives each racer a corner and a hand. Within a corner, people are dealt to before bots. */
export function dealHands(racers: readonly Racer[], random: Random): ProgressBySeat<Trapping> {
  const corners = dealCorners(racers, random, (corner) => corner)
  const order = peopleFirst(racers, random)
  return Object.fromEntries(
    CORNERS.flatMap((corner) =>
      order
        .filter(({ seat }) => corners[seat] === corner)
        .map(({ seat }, place, { length }) => [
          seat,
          { ...FETCH_THE_STAR.start(corner), dealt: handAt(place, length) },
        ]),
    ),
  )
}

/** Every piece on the maze, with its cell. */
export function piecesOf({ items }: TrapRound): (Piece & { readonly cell: number })[] {
  return Object.entries(items).map(([cell, piece]) => ({ ...(piece as Piece), cell: Number(cell) }))
}

/** What this seat has yet to place. */
export function handOf(round: TrapRound, seat: number): Hand {
  const placed = piecesOf(round).filter(({ by }) => by === seat)
  const left = (name: PieceName): number =>
    (round.progress[seat]?.dealt[name] ?? 0) - placed.filter(({ piece }) => piece === name).length
  return { wall: left('wall'), mud: left('mud') }
}

/** A piece goes only on plain floor, so that is what taking it back leaves. */
export function reshape(before: Puzzle, pieces: ItemsByCell<Pick<Piece, 'piece'> | null>): Puzzle {
  const puzzle = before.clone()
  const { maze } = puzzle
  for (const [index, placed] of Object.entries(pieces)) {
    const cell = maze.positionOf(Number(index))
    maze.setStateFor(cell, placed?.piece === 'wall' ? 'CLOSED' : 'OPEN')
    maze.setCostFor(cell, placed?.piece === 'mud' ? MUD.cost : FLOOR_COST)
  }
  return puzzle
}

/** The maze as it would be without the pieces on these cells. */
export function without(puzzle: Puzzle, pieces: readonly { readonly cell: number }[]): Puzzle {
  return reshape(puzzle, Object.fromEntries(pieces.map(({ cell }) => [cell, null])))
}
