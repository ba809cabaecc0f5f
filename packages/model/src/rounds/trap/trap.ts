import type { Puzzle } from '../../puzzle.ts'
import { IN_AN_ARENA } from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { type Errand, FETCH_THE_STAR, rulesOfErrand } from '../arena/errand.ts'
import { errandBot } from '../arena/walker.ts'
import type { RoundKind } from '../round-kind.ts'
import { dealHands, type Piece, reshape, type Trapping } from './pieces.ts'
import { isInQuarter } from './quarters.ts'
import { featsOf, sharesOf } from './scoring.ts'
import { wayOf } from './ways.ts'

export const PREPARING_MS = 20_000

/** Picking up the star keeps the rest of a racer's progress. */
const RUN = FETCH_THE_STAR as Errand<Trapping>

/** The way that a trapper first sees must lie where they may place. */
function fits(puzzle: Puzzle): boolean {
  const { maze } = puzzle
  return wayOf(puzzle, 0)
    .slice(0, -1)
    .every((cell) => isInQuarter(maze, 0, maze.positionOf(cell)))
}

export const trap: RoundKind<Trapping, Piece> = {
  ...IN_AN_ARENA,
  ...rulesOfErrand<Trapping, Piece>(RUN),
  label: 'Trap the maze',
  rule: 'Trap your neighbour. Then fetch the star and run home',
  preparingMs: PREPARING_MS,
  makePuzzle: (options) => carveArena(options, { isBraided: true, fits }),
  deal: (_puzzle, racers, random) => ({ progress: dealHands(racers, random) }),
  reshape,
  sharesOf,
  featsOf,
  createBot: (options) => errandBot(RUN, options),
}
