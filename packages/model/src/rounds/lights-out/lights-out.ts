import type { Puzzle } from '../../puzzle.ts'
import { measuresOf } from '../../race/measure.ts'
import { cornerCell, dealCorners, IN_AN_ARENA, LARGE_SIDE, middleCell } from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { FETCH_THE_STAR, type Fetching, rulesOfErrand } from '../arena/errand.ts'
import { errandFeats } from '../arena/errand-feats.ts'
import { leadsOn } from '../arena/walker.ts'
import type { RoundKind } from '../round-kind.ts'
import { TORCH_REACH } from './lights.ts'
import { torchBot } from './torch-bot.ts'

/** What the trail from a corner to the star must have. Only a large arena has room for both. */
const TRAIL = { leastSteps: 36, leastDecoys: 2 }
/** A decoy is a wrong way that looks as near to the star as the right one, and goes on beyond the torch's reach. */
const DECOY_STEPS = 2 * TORCH_REACH

/** Without decoys, heading for the star by torchlight is enough, and there is no reason to look first. */
function fits(puzzle: Puzzle): boolean {
  const { maze } = puzzle
  const { toGoal } = measuresOf(puzzle).steps
  const toStar = (cell: number): number => maze.grid.straightDistance(cell, maze.indexOf(middleCell(maze)))
  const decoysAfter = (from: number, cell: number): number => {
    const onward = maze.exitsOf(cell).filter((exit) => exit !== from)
    const right = onward.find((exit) => toGoal[exit] < toGoal[cell])
    if (right === undefined) return 0
    const isDecoy = (exit: number): boolean =>
      toGoal[exit] > toGoal[cell] && toStar(exit) <= toStar(right) && leadsOn(maze, cell, exit, DECOY_STEPS)
    return Number(onward.some(isDecoy)) + decoysAfter(cell, right)
  }
  const start = maze.indexOf(cornerCell(maze, 0))
  return toGoal[start] >= TRAIL.leastSteps && decoysAfter(start, start) >= TRAIL.leastDecoys
}

export const lightsOut: RoundKind<Fetching, never> = {
  ...IN_AN_ARENA,
  ...rulesOfErrand<Fetching, never>(FETCH_THE_STAR),
  label: 'Lights out',
  rule: 'Look now! Then fetch the star in the dark',
  countdownMs: 5000,
  makePuzzle: (options) => carveArena(options, { side: LARGE_SIDE, loops: 1, fits }),
  deal: (_puzzle, racers, random) => ({ progress: dealCorners(racers, random, FETCH_THE_STAR.start) }),
  featsOf: (round, runs) => errandFeats(FETCH_THE_STAR, 'Best in the dark', round, runs),
  createBot: torchBot,
}
