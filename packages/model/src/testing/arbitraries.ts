import fc from 'fast-check'
import { GENERATOR_NAMES } from '../generators/generators.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { Maze } from '../maze.ts'
import { Puzzle } from '../puzzle.ts'
import { Random } from '../random.ts'

const side = fc.integer({ min: 3, max: 20 })

export const carvedPuzzles = fc
  .record({ width: side, height: side, seed: fc.nat(), generator: fc.constantFrom(...GENERATOR_NAMES) })
  .map(randomPuzzle)

/** Walls scattered at random, so there are pockets and open areas, and the goal may be out of reach. */
const scatteredPuzzles = fc
  .tuple(side, side, fc.nat(), fc.constantFrom(0.4, 0.6, 0.8, 1))
  .map(([width, height, seed, openShare]) => {
    const random = new Random(seed)
    const cells = new Uint8Array(width * height).map(() => Number(random.chance(openShare)))
    const ends = [random.below(cells.length), random.below(cells.length)]
    for (const end of ends) cells[end] = 1
    const maze = new Maze(width, height, cells)
    return Puzzle.of(maze, ...ends.map((end) => maze.positionOf(end)))
  })

export const anyPuzzles = fc.oneof(carvedPuzzles, scatteredPuzzles)
