import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distancesFrom } from '../analysis/distances.ts'
import { ListStack } from '../containers/stack.ts'
import { promiseOf, survey } from '../testing/survey.ts'
import { Carver } from './carver.ts'
import { carve, GENERATOR_NAMES, GENERATORS, whyNotCarve } from './generators.ts'
import { randomPuzzle } from './random-puzzle.ts'

describe.each(GENERATOR_NAMES)('%s', (generator) => {
  const side = fc.integer({ min: generator === 'braided' ? 3 : 1, max: 24 })
  const anyOptions = fc.record({ width: side, height: side, seed: fc.nat(), generator: fc.constant(generator) })
  const promise = promiseOf(generator)

  test(`carves a connected maze with ${JSON.stringify(promise)} at any size`, () => {
    fc.assert(
      fc.property(anyOptions, (options) => {
        const maze = carve(options)
        expect([maze.width, maze.height]).toEqual([options.width, options.height])
        expect(survey(maze)).toMatchObject({ connected: true, ...promise })
        expect(maze.count('OPEN')).toBeGreaterThanOrEqual((options.width * options.height) / 4)
      }),
    )
  })

  test('gives one maze for one seed on either stack, and another for the next seed', () => {
    const cellsOf = (seed, stack) => carve({ width: 21, height: 20, generator, seed, stack }).cells
    expect(cellsOf(7, 'ListStack')).toEqual(cellsOf(7, 'ArrayStack'))
    expect(cellsOf(8, 'ArrayStack')).not.toEqual(cellsOf(7, 'ArrayStack'))
  })

  test('takes the chosen stack exactly if it says that it does', () => {
    const stacks = []
    class SpyingCarver extends Carver {
      createStack() {
        stacks.push(super.createStack())
        return stacks.at(-1)
      }
    }
    GENERATORS[generator].run(new SpyingCarver({ width: 5, height: 5, stack: 'ListStack' }))
    expect(stacks).toEqual(GENERATORS[generator].usesStack ? [expect.any(ListStack)] : [])
  })

  // Aldous-Broder's walk over the largest maze takes seconds.
  const height = generator === 'aldous-broder' ? 128 : 2048
  test(`fills 2048x${height} without overflowing`, () => {
    expect(carve({ width: 2048, height, generator }).count('OPEN')).toBeGreaterThanOrEqual(1024 * height - 1)
  })
})

test('a random puzzle with terrain can be 2048x2048', () => {
  const puzzle = randomPuzzle({ width: 2048, height: 2048, generator: 'backtracker', terrain: true })
  expect([puzzle.hasExplorer(), puzzle.getGoal() !== null, puzzle.maze.hasTerrain()]).toEqual([true, true, true])
})

test("the labs' carvers give their known figures over 500 seeds at 20x20", () => {
  function mean(generator, figure) {
    let sum = 0
    for (let seed = 0; seed < 500; seed++) sum += survey(carve({ width: 20, height: 20, generator, seed }))[figure]
    return sum / 500
  }
  expect(Math.abs(mean('perfect', 'open') - 245)).toBeLessThan(1)
  expect(Math.abs(mean('perfect', 'deadEnds') - 39)).toBeLessThan(1)
  expect(Math.abs(mean('loops', 'open') - 274)).toBeLessThan(1)
  expect(Math.abs(mean('loops', 'loops') - 43)).toBeLessThan(1)
  expect(Math.abs(mean('loops', 'deadEnds') - 16)).toBeLessThan(1)
})

test.each([
  [{ generator: 'braided', width: 2 }, 'at least 3x3'],
  [{ width: 0 }, '1 to 2,048'],
  [{ height: 2049 }, '1 to 2,048'],
  [{ seed: 1.5 }, 'whole number'],
  [{ generator: 'constructor' }, 'no generator'],
])('%j is refused with the reason', (change, reason) => {
  const options = { width: 9, height: 9, generator: 'perfect', ...change }
  expect(whyNotCarve(options)).toContain(reason)
  expect(() => carve(options)).toThrow(reason)
})

test('a random puzzle starts on the first open cell and ends on the farthest', () => {
  const puzzle = randomPuzzle({ width: 20, height: 20, generator: 'loops', seed: 3 })
  const distances = distancesFrom(puzzle.maze, puzzle.getExplorerPosition())
  expect(puzzle.getExplorerPosition()).toEqual({ x: 0, y: 0 })
  expect(distances[puzzle.maze.indexOf(puzzle.getGoal())]).toBe(Math.max(...distances))
})
