import { type Difficulty, type Rating, rateDifficulty } from '../../analysis/difficulty.ts'
import type { GeneratorName } from '../../generators/generators.ts'
import { randomPuzzle } from '../../generators/random-puzzle.ts'
import { ratedPuzzle, type ScoreTarget } from '../../generators/rated-puzzle.ts'
import type { Puzzle } from '../../puzzle.ts'
import { MAX_SEED, Random } from '../../random.ts'
import { leastSize, type Shape, traceShape } from '../../shapes/shape.ts'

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
const TRIES_IN_A_SHAPE = 8
/** How many times its least size a shape is at least, so that a long word too gets harder with each difficulty. */
const LEAST_GROWTH: Record<Difficulty, number> = { easy: 1, medium: 1.2, hard: 1.4 }
/** A picture of a few thin lines would otherwise grow huge. */
const MOST_GROWTH = 4

export interface RacePuzzleOptions {
  readonly difficulty?: Difficulty
  readonly seed: number
  readonly terrain?: boolean
  readonly shape?: Shape
}

export function racePuzzle({ difficulty = 'medium', seed, terrain, shape }: RacePuzzleOptions): Puzzle {
  if (shape) return shapedPuzzle(shape, difficulty, terrain, new Random(seed))
  const { generator, [difficulty]: target } = terrain ? ON_TERRAIN : PLAIN
  return ratedPuzzle({ generator, terrain }, target, seed)
}

/**
 * Draws the shape with as much floor as a plain maze of this difficulty, or bigger if it could not be recognised then.
 * So the score may be out of reach, and the nearest of a few tries is taken.
 */
function shapedPuzzle(shape: Shape, difficulty: Difficulty, terrain: boolean | undefined, random: Random): Puzzle {
  const { side, least, most } = (terrain ? ON_TERRAIN : PLAIN)[difficulty]
  const leastNodes = traceShape(shape, leastSize(shape)).inked.reduce((count, isInked) => count + isInked, 0)
  const growth = Math.min(MOST_GROWTH, Math.ceil(side / 2) / Math.sqrt(leastNodes))
  const size = leastSize(shape, Math.max(growth, LEAST_GROWTH[difficulty]))
  // In a shape, Loops leaves a clear way along the outline.
  const generator = terrain ? 'braided' : PLAIN.generator
  const tries = Array.from({ length: TRIES_IN_A_SHAPE }, () => {
    const puzzle = randomPuzzle({ ...size, shape, generator, terrain, seed: random.below(MAX_SEED) })
    return { puzzle, miss: Math.abs((rateDifficulty(puzzle) as Rating).score - (least + most) / 2) }
  })
  return tries.reduce((best, next) => (next.miss < best.miss ? next : best)).puzzle
}
