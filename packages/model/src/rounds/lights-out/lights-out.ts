import type { Puzzle } from '../../puzzle.ts'
import { measuresOf } from '../../race/measure.ts'
import { cornerCell, dealCorners, IN_AN_ARENA } from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { FETCH_THE_STAR, type Fetching, rulesOfErrand } from '../arena/errand.ts'
import { errandBot } from '../arena/walker.ts'
import type { RoundKind } from '../round-kind.ts'

/** In cells. */
export const TORCH_REACH = 3
const FLASH_EVERY_MS = 15_000
const FLASH_MS = 1200
/** The steps from a corner to the star. */
const TRAIL = { least: 36, most: 52 }

/** Whether the lights are on: during the countdown, and in each flash. */
export function isLit(time: number): boolean {
  return time < 0 || (time >= FLASH_EVERY_MS && time % FLASH_EVERY_MS < FLASH_MS)
}

export function msToNextFlash(time: number): number {
  return FLASH_EVERY_MS - (Math.max(0, time) % FLASH_EVERY_MS)
}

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
  createBot: (options) => errandBot(FETCH_THE_STAR, options),
}
