import { IN_AN_ARENA } from '../arena/arena.ts'
import { type Errand, FETCH_THE_STAR, rulesOfErrand } from '../arena/errand.ts'
import { errandFeats } from '../arena/errand-feats.ts'
import { errandBot } from '../arena/walker.ts'
import type { RoundKind } from '../round-kind.ts'
import { carveTrapArena } from './carve-trap-arena.ts'
import { dealHands, type Piece, reshape, type Trapping } from './pieces.ts'
import { bestTraps, sharesOf } from './scoring.ts'

export const PREPARING_MS = 20_000

/** Picking up the star keeps the rest of a racer's progress. */
const RUN = FETCH_THE_STAR as Errand<Trapping>

export const trap: RoundKind<Trapping, Piece> = {
  ...IN_AN_ARENA,
  ...rulesOfErrand<Trapping, Piece>(RUN),
  label: 'Trap the maze',
  rule: 'Trap your neighbour. Then fetch the star and run home',
  preparingMs: PREPARING_MS,
  makePuzzle: carveTrapArena,
  deal: (_puzzle, racers, random) => ({ progress: dealHands(racers, random) }),
  reshape,
  sharesOf,
  featsOf: (round, runs) => [...bestTraps(round), ...errandFeats(RUN, 'Fewest wrong turns', round, runs)],
  createBot: (options) => errandBot(RUN, options),
}
