import type { Puzzle } from '../../puzzle.ts'
import { measuresOf } from '../../race/measure.ts'
import { cornerCell, dealCorners, IN_AN_ARENA, LARGE_SIDE } from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { FETCH_THE_STAR, type Fetching, rulesOfErrand } from '../arena/errand.ts'
import { errandFeats } from '../arena/errand-feats.ts'
import type { RoundKind } from '../round-kind.ts'
import { torchBot } from './torch-bot.ts'

export { isLit, msToNextFlash, TORCH_REACH } from './lights.ts'

/** What the trail from a corner to the star must have. Only a large arena has room for so many steps. */
const TRAIL = { leastSteps: 42, leastForks: 4 }

function fits(puzzle: Puzzle): boolean {
  const { maze } = puzzle
  const { toGoal } = measuresOf(puzzle).steps
  const forksFrom = (cell: number): number => {
    const exits = maze.exitsOf(cell)
    const next = exits.find((exit) => toGoal[exit] < toGoal[cell])
    return next === undefined ? 0 : Number(exits.length > 2) + forksFrom(next)
  }
  const start = maze.indexOf(cornerCell(maze, 0))
  return toGoal[start] >= TRAIL.leastSteps && forksFrom(start) >= TRAIL.leastForks
}

export const lightsOut: RoundKind<Fetching, never> = {
  ...IN_AN_ARENA,
  ...rulesOfErrand<Fetching, never>(FETCH_THE_STAR),
  label: 'Lights out',
  rule: 'Look now! Then fetch the star in the dark',
  countdownMs: 5000,
  makePuzzle: (options) => carveArena(options, { side: LARGE_SIDE, fits }),
  deal: (_puzzle, racers, random) => ({ progress: dealCorners(racers, random, FETCH_THE_STAR.start) }),
  featsOf: (round, runs) => errandFeats(FETCH_THE_STAR, 'Best in the dark', round, runs),
  createBot: torchBot,
}
