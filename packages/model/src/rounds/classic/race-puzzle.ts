import type { Difficulty } from '../../analysis/difficulty.ts'
import type { GeneratorName } from '../../generators/generators.ts'
import { ratedPuzzle, type ScoreTarget } from '../../generators/rated-puzzle.ts'
import type { Puzzle } from '../../puzzle.ts'

interface Course extends Record<Difficulty, ScoreTarget> {
  readonly generator: GeneratorName
}

/** Each range of scores lies inside its difficulty, and is narrow, so that one round is much like the next. */
const PLAIN: Course = {
  // It offers a real wrong turn most often.
  generator: 'kruskal',
  easy: { side: 15, least: 85, most: 135 },
  medium: { side: 27, least: 320, most: 420 },
  hard: { side: 41, least: 650, most: 950 },
}
/** These are smaller, since a wrong turn on terrain takes longer. */
const ON_TERRAIN: Course = {
  // Terrain is a choice only where there is a way round it.
  generator: 'loops',
  easy: { side: 13, least: 70, most: 120 },
  medium: { side: 22, least: 220, most: 300 },
  hard: { side: 32, least: 460, most: 600 },
}

export interface RacePuzzleOptions {
  readonly difficulty?: Difficulty
  readonly seed: number
  readonly terrain?: boolean
}

export function racePuzzle({ difficulty = 'medium', seed, terrain }: RacePuzzleOptions): Puzzle {
  const { generator, [difficulty]: target } = terrain ? ON_TERRAIN : PLAIN
  return ratedPuzzle({ generator, terrain }, target, seed)
}
