import { type Rating, rateDifficulty } from '../analysis/difficulty.ts'
import type { Puzzle } from '../puzzle.ts'
import { MAX_SEED, Random } from '../random.ts'
import type { CarveOptions } from './generators.ts'
import { randomPuzzle } from './random-puzzle.ts'

const TRIES_A_SIZE = 8

/** A range of difficulty scores, and the side of the square maze to try first. */
export interface ScoreTarget {
  readonly least: number
  readonly most: number
  readonly side: number
}

export type MazeStyle = Omit<CarveOptions, 'width' | 'height' | 'seed'>

/** Carves until a maze has a score in the range, changing size if it keeps missing it. */
export function ratedPuzzle(style: MazeStyle, { least, most, side }: ScoreTarget, seed: number): Puzzle {
  const random = new Random(seed)
  for (let tries = 1; ; tries++) {
    const puzzle = randomPuzzle({ ...style, width: side, height: side, seed: random.below(MAX_SEED) })
    const { score } = rateDifficulty(puzzle) as Rating
    if (score >= least && score <= most) return puzzle
    if (tries % TRIES_A_SIZE === 0) side += score < least ? 2 : -2
  }
}

/** A maze scores about half as much as it has cells. The side is odd, which suits the carvers' lattice. */
export function scoreTarget(least: number, most: number): ScoreTarget {
  return { least, most, side: Math.floor(Math.sqrt(2 * least)) | 1 }
}
