import { type Rating, rateDifficulty } from '../analysis/difficulty.ts'
import type { Puzzle } from '../puzzle.ts'
import { MAX_SEED, Random } from '../random.ts'
import { leastSize } from '../shapes/shape.ts'
import type { CarveOptions } from './generators.ts'
import { randomPuzzle } from './random-puzzle.ts'

const TRIES_A_SIZE = 8
/** About how many cells a maze needs for each point of its score. Around a shape, many are unused. */
const CELLS_A_POINT = { square: 2, shaped: 5 }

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
  const smallest = style.shape ? Math.max(...Object.values(leastSize(style.shape))) : 1
  for (let tries = 1; ; tries++) {
    side = Math.max(side, smallest)
    const puzzle = randomPuzzle({ ...style, width: side, height: side, seed: random.below(MAX_SEED) })
    const { score } = rateDifficulty(puzzle) as Rating
    if (score >= least && score <= most) return puzzle
    if (tries % TRIES_A_SIZE === 0) side += score < least ? 2 : -2
  }
}

/** Like `ratedPuzzle`, from a guess at the size. The side is odd, which suits the carvers' lattice. */
export function puzzleScoring(style: MazeStyle, least: number, most: number, seed: number): Puzzle {
  const side = Math.floor(Math.sqrt(least * CELLS_A_POINT[style.shape ? 'shaped' : 'square'])) | 1
  return ratedPuzzle(style, { least, most, side }, seed)
}
