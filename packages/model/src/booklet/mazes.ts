import { rateDifficulty } from '../analysis/difficulty.ts'
import { toText } from '../formats/text.ts'
import { NODE_SPACING } from '../generators/carver.ts'
import type { GeneratorName } from '../generators/generators.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import type { Size } from '../maze.ts'
import type { Puzzle } from '../puzzle.ts'
import { MAX_SEED, Random } from '../random.ts'
import type { ShapeName } from '../shapes/built-in.ts'
import { leastSize, MARGIN } from '../shapes/shape.ts'
import { largestMaze } from './layout.ts'
import { type BookletOrder, LEVELS } from './order.ts'

export interface RatedPuzzle {
  readonly puzzle: Puzzle
  readonly score: number
}

/** Each makes mazes with one solution and no bias, and each has a texture of its own. */
const GENERATORS: readonly GeneratorName[] = ['backtracker', 'wilson', 'hunt-and-kill', 'growing-tree', 'kruskal']
/** About what a maze scores for each open cell, when most of its wrong turns are tempting. */
const SCORE_AN_OPEN_CELL = 0.94
/** Half of a rectangle's cells are open. */
const SCORE_A_CELL = SCORE_AN_OPEN_CELL / 2
const TRIES = 6
/** No number of tries is enough for a shape that cannot be as small, or as big, as a level needs. */
const MOST_TRIES = 20
const SMALLEST: Size = { width: 7, height: 7 }

/** A booklet's mazes, all different, with the lowest score first. `onCarved` is called after each. */
export function carveMazes(order: BookletOrder, onCarved: () => void = () => {}): RatedPuzzle[] {
  const { count, shapes } = order
  const random = new Random(order.seed)
  const largest = largestMaze(order.perPage)
  const least = LEVELS[order.easiest].least
  const limit = Math.min(LEVELS[order.hardest].limit, largest.width * largest.height * SCORE_A_CELL)
  // Small shapes come first, since an easy maze is a small one.
  const turns = [...shapes].sort((a, b) => areaOf(leastSize(a)) - areaOf(leastSize(b)))
  const taken = new Set<string>()
  const mazes = Array.from({ length: count }, (_, place) => {
    // Each maze is harder than the last by the same factor.
    const score = least * (limit / least) ** ((place + 0.5) / count)
    const aim = { score, least, limit, largest, shape: turns.at(place % turns.length) }
    const maze = carveNear(aim, GENERATORS[place % GENERATORS.length], random, taken)
    taken.add(toText(maze.puzzle))
    onCarved()
    return maze
  })
  return mazes.sort((a, b) => a.score - b.score)
}

interface Aim {
  readonly score: number
  /** A maze that scores from `least` to under `limit` is better than any that does not. */
  readonly least: number
  readonly limit: number
  readonly largest: Size
  readonly shape?: ShapeName
}

/** Carves a few mazes, each resized by how the last one missed, and keeps the nearest. */
function carveNear(aim: Aim, generator: GeneratorName, random: Random, taken: ReadonlySet<string>): RatedPuzzle {
  const { shape } = aim
  const isInRange = ({ score }: RatedPuzzle): boolean => score >= aim.least && score < aim.limit
  const missOf = (maze: RatedPuzzle): number => Math.abs(Math.log(maze.score / aim.score))
  const found: RatedPuzzle[] = []
  let openCells = aim.score / SCORE_AN_OPEN_CELL
  let area = 2 * openCells
  while (found.length < (found.some(isInRange) ? TRIES : MOST_TRIES)) {
    const puzzle = randomPuzzle({ ...sizeFor(area, aim), generator, shape, seed: random.below(MAX_SEED) })
    if (!shape) puzzle.setEnds({ x: 0, y: 0 }, { x: puzzle.getWidth() - 1, y: puzzle.getHeight() - 1 })
    const score = rateDifficulty(puzzle)?.score ?? aim.score
    // A small shape holds only a few different mazes, so a repeat asks for a larger one.
    if (taken.has(toText(puzzle))) {
      area = 1.3 * areaOf(puzzle.maze)
      continue
    }
    found.push({ puzzle, score })
    // Scores scatter widely at one size. Following each in full would put a big maze with a lucky trail among small ones.
    openCells *= (aim.score / score) ** 0.2
    area = (areaOf(puzzle.maze) * openCells) / puzzle.maze.count('OPEN')
  }
  return (found.some(isInRange) ? found.filter(isInRange) : found).sort((a, b) => missOf(a) - missOf(b))[0]
}

/** Both sides are odd, so that the last row and column are corridors. */
function sizeFor(area: number, { largest, shape }: Aim): Size {
  const smallest = shape ? leastSize(shape) : SMALLEST
  // A shape's margin is blank, and takes no paper.
  const blank = shape ? 2 * MARGIN * NODE_SPACING : 0
  const odd = (cells: number, side: keyof Size): number =>
    2 * Math.floor(Math.min(Math.max(cells, smallest[side]), largest[side] + blank - 1) / 2) + 1
  const width = odd(largest.width * Math.sqrt(area / areaOf(largest)), 'width')
  return { width, height: odd(area / width, 'height') }
}

function areaOf({ width, height }: Size): number {
  return width * height
}
