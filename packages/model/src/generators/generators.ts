import type { StackKind } from '../containers/stack.ts'
import { type Maze, whyNotSize } from '../maze.ts'
import type { StepLog } from '../playback/step-log.ts'
import { DEFAULT_SEED, Random, whyNotSeed } from '../random.ts'
import { type Shape, whyNotShape } from '../shapes/shape.ts'
import { aldousBroder } from './aldous-broder.ts'
import { backtracker } from './backtracker.ts'
import { binaryTree } from './binary-tree.ts'
import { braided } from './braided.ts'
import { Carver, type MazeGenerator } from './carver.ts'
import { division } from './division.ts'
import { eller } from './eller.ts'
import { field } from './field.ts'
import { growingTree } from './growing-tree.ts'
import { huntAndKill } from './hunt-and-kill.ts'
import { kruskal } from './kruskal.ts'
import { loops } from './loops.ts'
import { perfect } from './perfect.ts'
import { prim } from './prim.ts'
import { scatterTerrain } from './scatter-terrain.ts'
import { sidewinder } from './sidewinder.ts'
import { Stencil } from './stencil.ts'
import { wilson } from './wilson.ts'

export const GENERATOR_NAMES = [
  'perfect',
  'loops',
  'braided',
  'backtracker',
  'prim',
  'kruskal',
  'wilson',
  'eller',
  'division',
  'hunt-and-kill',
  'aldous-broder',
  'growing-tree',
  'sidewinder',
  'binary-tree',
  'field',
] as const
export type GeneratorName = (typeof GENERATOR_NAMES)[number]

export const GENERATORS: Record<GeneratorName, MazeGenerator> = {
  perfect,
  loops,
  braided,
  backtracker,
  prim,
  kruskal,
  wilson,
  eller,
  division,
  'hunt-and-kill': huntAndKill,
  'aldous-broder': aldousBroder,
  'growing-tree': growingTree,
  sidewinder,
  'binary-tree': binaryTree,
  field,
}

/** The generators that can carve inside a shape. */
export const SHAPE_GENERATORS: readonly GeneratorName[] = GENERATOR_NAMES.filter((name) => !GENERATORS[name].whyNoShape)

export interface CarveOptions {
  readonly width: number
  readonly height: number
  readonly generator: GeneratorName
  readonly seed?: number
  /** The kind of stack to carve with. It never changes the result. */
  readonly stack?: StackKind
  /** Whether to scatter sand, mud and water. It never changes the walls. */
  readonly terrain?: boolean
  /** Carves only inside this, drawn as big as fits. The cells outside it stay closed. */
  readonly shape?: Shape
}

/** A random walk can take very long to get through the bridges and thin lines of a word or a picture. */
const MOST_WALKED_SIDE = 300

/** The reason why this maze cannot be carved, or null. */
export function whyNotCarve(options: CarveOptions): string | null {
  const { width, height, generator, shape, seed = DEFAULT_SEED } = options
  if (!GENERATOR_NAMES.includes(generator)) {
    return `There is no generator "${generator}". Choose from ${GENERATOR_NAMES.join(', ')}.`
  }
  const reason = whyNotSeed(seed) ?? whyNotSize(options)
  if (reason) return reason
  if (shape !== undefined)
    return whyNotInShape(generator) ?? whyNotShape(shape, options) ?? whyTooFarToWalk(options, MOST_WALKED_SIDE)
  if (generator === 'braided' && Math.min(width, height) < 3) {
    return `A braided maze needs at least 3x3 cells: a maze with no dead end has a loop, and none fits in ${width}x${height}.`
  }
  return null
}

export function whyNotInShape(generator: GeneratorName): string | null {
  const { label, whyNoShape } = GENERATORS[generator]
  if (!whyNoShape) return null
  return `${label} ${whyNoShape}, so it cannot carve inside a shape. These can: ${SHAPE_GENERATORS.join(', ')}.`
}

/** Refuses a random walk through a word or a picture with more cells than a square of this side. */
export function whyTooFarToWalk({ generator, shape, width, height }: CarveOptions, side: number): string | null {
  const walks = generator === 'wilson' || generator === 'aldous-broder'
  if (!walks || typeof shape !== 'object' || width * height <= side * side) return null
  const limit = `The most is ${side}x${side}, or as many cells.`
  return `${GENERATORS[generator].label} walks at random, and gets lost in a word or a picture this big. ${limit}`
}

/** The same options always give the same maze. Throws a RangeError if `whyNotCarve` gives a reason. */
export function carve(options: CarveOptions): Maze {
  return runCarver(options).maze
}

/** A carver as it is when its maze is finished. */
export function runCarver(options: CarveOptions): Carver {
  const carver = prepareCarver(options)
  GENERATORS[options.generator].run(carver)
  if (options.terrain) scatterTerrain(carver.maze, new Random(options.seed))
  return carver
}

/** A carver as it is before the generator's first step. */
export function prepareCarver(options: CarveOptions, log?: StepLog): Carver {
  const reason = whyNotCarve(options)
  if (reason) throw new RangeError(reason)
  const { shape, generator } = options
  const carver = new Carver(options, log, shape && new Stencil(shape, options, generator === 'braided'))
  GENERATORS[generator].prepare?.(carver)
  return carver
}
