import { type Difficulty, type Rating, rateDifficulty } from '../../analysis/difficulty.ts'
import { randomPuzzle } from '../../generators/random-puzzle.ts'
import type { Puzzle } from '../../puzzle.ts'
import { MAX_SEED, Random } from '../../random.ts'

/** Each range of scores lies well inside its difficulty, so that one round is much like the next. */
const TARGETS: Record<Difficulty, { side: number; least: number; most: number }> = {
  easy: { side: 15, least: 85, most: 135 },
  medium: { side: 27, least: 320, most: 420 },
  hard: { side: 41, least: 650, most: 950 },
}
const TRIES_A_SIZE = 8
/** It offers a real wrong turn most often. */
const GENERATOR = 'kruskal'
/** Terrain is a choice only where there is a way round it. */
const TERRAIN_GENERATOR = 'loops'

export interface RacePuzzleOptions {
  readonly difficulty?: Difficulty
  readonly seed: number
  readonly terrain?: boolean
}

/** Carves until a maze has the difficulty asked for, changing size if it keeps missing it. */
export function racePuzzle({ difficulty = 'medium', seed, terrain }: RacePuzzleOptions): Puzzle {
  const { least, most } = TARGETS[difficulty]
  const random = new Random(seed)
  const generator = terrain ? TERRAIN_GENERATOR : GENERATOR
  let { side } = TARGETS[difficulty]
  for (let tries = 1; ; tries++) {
    const puzzle = randomPuzzle({ width: side, height: side, generator, terrain, seed: random.below(MAX_SEED) })
    const { score } = rateDifficulty(puzzle) as Rating
    if (score >= least && score <= most) return puzzle
    if (tries % TRIES_A_SIZE === 0) side += score < least ? 2 : -2
  }
}
