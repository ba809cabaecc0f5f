import type { StackKind } from '../containers/kinds.ts'
import { type Maze, whyNotSize } from '../maze.ts'
import { DEFAULT_SEED, MAX_SEED } from '../random.ts'
import { backtracker } from './backtracker.ts'
import { braided } from './braided.ts'
import { Carver } from './carver.ts'
import { division } from './division.ts'
import { eller } from './eller.ts'
import { kruskal } from './kruskal.ts'
import { loops } from './loops.ts'
import { perfect } from './perfect.ts'
import { prim } from './prim.ts'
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
] as const
export type GeneratorName = (typeof GENERATOR_NAMES)[number]

export interface MazeGenerator {
  readonly label: string
  readonly about: string
  /** Whether it runs on the chosen kind of stack. */
  readonly usesStack: boolean
  readonly run: (carver: Carver) => void
}

export const GENERATORS: Record<GeneratorName, MazeGenerator> = {
  perfect: {
    label: 'Perfect',
    about: 'One winding way between any two cells, and no loops.',
    usesStack: true,
    run: perfect,
  },
  loops: {
    label: 'Loops',
    about: 'Opens all it can without a 2x2 square, so there are many ways round.',
    usesStack: true,
    run: loops,
  },
  braided: { label: 'Braided', about: 'No dead ends at all: every corridor leads on.', usesStack: true, run: braided },
  backtracker: {
    label: 'Backtracker',
    about: 'Long corridors, with few but deep wrong turns.',
    usesStack: true,
    run: backtracker,
  },
  prim: {
    label: 'Prim',
    about: 'Grows outward from one cell, with many short dead ends.',
    usesStack: false,
    run: prim,
  },
  kruskal: {
    label: 'Kruskal',
    about: 'Joins scattered pieces at random, with forks everywhere.',
    usesStack: false,
    run: kruskal,
  },
  wilson: {
    label: 'Wilson',
    about: 'Made of random walks, so that no maze is likelier than another.',
    usesStack: false,
    run: wilson,
  },
  eller: { label: 'Eller', about: 'Built one row at a time, from the top down.', usesStack: false, run: eller },
  division: {
    label: 'Division',
    about: 'Splits open space by long walls, each with one gap.',
    usesStack: false,
    run: division,
  },
}

export interface CarveOptions {
  readonly width: number
  readonly height: number
  readonly generator: GeneratorName
  readonly seed?: number
  /** Never changes the result. */
  readonly stack?: StackKind
}

/** The reason why this maze cannot be carved, or null. */
export function whyNotCarve(options: CarveOptions): string | null {
  const { width, height, generator, seed = DEFAULT_SEED } = options
  if (!GENERATOR_NAMES.includes(generator)) {
    return `There is no generator "${generator}". Choose from ${GENERATOR_NAMES.join(', ')}.`
  }
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    return `A seed is a whole number from 0 to ${MAX_SEED}, not ${seed}.`
  }
  const sizeReason = whyNotSize(options)
  if (sizeReason) return sizeReason
  if (generator === 'braided' && Math.min(width, height) < 3) {
    return `A braided maze needs at least 3x3 cells: a maze with no dead end has a loop, and none fits in ${width}x${height}.`
  }
  return null
}

/** The same options always give the same maze. Throws what `whyNotCarve` would say. */
export function carve(options: CarveOptions): Maze {
  const reason = whyNotCarve(options)
  if (reason) throw new RangeError(reason)
  const carver = new Carver(options)
  GENERATORS[options.generator].run(carver)
  return carver.maze
}
