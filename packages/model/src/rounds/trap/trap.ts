import type { Puzzle } from '../../puzzle.ts'
import { dealCorners, IN_AN_ARENA } from '../arena/arena.ts'
import { carveArena, MUD_COST } from '../arena/carve-arena.ts'
import { FETCH_THE_STAR, type Fetching, rulesOfErrand } from '../arena/errand.ts'
import { errandBot } from '../arena/walker.ts'
import type { ItemsByCell, RoundKind } from '../round-kind.ts'

export interface Piece {
  readonly piece: 'wall' | 'mud'
  /** The seat that placed it. */
  readonly by: number
}

/** A piece goes only on plain floor, so that is what taking it back leaves. */
function reshape(before: Puzzle, pieces: ItemsByCell<Piece | null>): Puzzle {
  const puzzle = before.clone()
  const { maze } = puzzle
  for (const [index, placed] of Object.entries(pieces)) {
    const cell = maze.positionOf(Number(index))
    maze.setStateFor(cell, placed?.piece === 'wall' ? 'CLOSED' : 'OPEN')
    maze.setCostFor(cell, placed?.piece === 'mud' ? MUD_COST : 1)
  }
  return puzzle
}

export const trap: RoundKind<Fetching, Piece> = {
  ...IN_AN_ARENA,
  ...rulesOfErrand<Fetching, Piece>(FETCH_THE_STAR),
  label: 'Trap the maze',
  rule: 'Trap your neighbour. Then fetch the star and run home',
  preparingMs: 20_000,
  makePuzzle: (options) => carveArena(options, { isBraided: true }),
  deal: (_puzzle, racers, random) => ({ progress: dealCorners(racers, random, FETCH_THE_STAR.start) }),
  reshape,
  createBot: (options) => errandBot(FETCH_THE_STAR, options),
}
