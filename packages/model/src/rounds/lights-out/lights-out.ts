import type { Puzzle } from '../../puzzle.ts'
import { measuresOf } from '../../race/measure.ts'
import { cornerCell, dealCorners, IN_AN_ARENA } from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { FETCH_THE_STAR, type Fetching, rulesOfErrand } from '../arena/errand.ts'
import { errandFeats } from '../arena/errand-feats.ts'
import type { RoundKind } from '../round-kind.ts'
import { torchBot } from './torch-bot.ts'

export { isLit, msToNextFlash, TORCH_REACH } from './lights.ts'

/** The steps from a corner to the star. */
const TRAIL = { least: 36, most: 52 }

function fits(puzzle: Puzzle): boolean {
  const steps = measuresOf(puzzle).steps.toGoal[puzzle.maze.indexOf(cornerCell(puzzle.maze, 0))]
  return steps >= TRAIL.least && steps <= TRAIL.most
}

export const lightsOut: RoundKind<Fetching, never> = {
  ...IN_AN_ARENA,
  ...rulesOfErrand<Fetching, never>(FETCH_THE_STAR),
  label: 'Lights out',
  rule: 'Look now! Then fetch the star in the dark',
  countdownMs: 5000,
  makePuzzle: (options) => carveArena(options, { fits }),
  deal: (_puzzle, racers, random) => ({ progress: dealCorners(racers, random, FETCH_THE_STAR.start) }),
  featsOf: (round, runs) => errandFeats(FETCH_THE_STAR, 'Best in the dark', round, runs),
  createBot: torchBot,
}
