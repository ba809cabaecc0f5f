import { expect, test } from 'vitest'
import { carve, GENERATOR_NAMES } from './generators.ts'
import { randomPuzzle } from './random-puzzle.ts'

test.each(GENERATOR_NAMES)('terrain moves neither the walls nor the ends of %s, and lies on no wall', (generator) => {
  const options = { width: 23, height: 14, generator, seed: 5 }
  const [plain, rough] = [randomPuzzle(options), randomPuzzle({ ...options, terrain: true })]
  expect(rough.maze.cells).toEqual(plain.maze.cells)
  expect([rough.getExplorerPosition(), rough.getGoal()]).toEqual([plain.getExplorerPosition(), plain.getGoal()])
  expect([plain.maze.layers.count, rough.maze.hasTerrain()]).toEqual([0, true])
  expect(rough.maze.copyCosts().some((cost, cell) => cost > 1 && !rough.maze.isPassableAt(cell))).toBe(false)
})

test.each([
  [10, 10],
  [100, 1],
  [120, 80],
])('at %ix%i every seed gives sand, mud and water in the same shares', (width, height) => {
  for (let seed = 0; seed < 10; seed++) {
    const maze = carve({ width, height, generator: 'loops', seed, terrain: true })
    const shareOf = (cost) => maze.copyCosts().filter((each) => each === cost).length / maze.count('OPEN')
    expect([2, 4, 8].map(shareOf)).toEqual([0.16, 0.14, 0.12].map((share) => expect.closeTo(share, 1)))
  }
})

test('water lies in lakes, which hardly ever touch plain floor', () => {
  const maze = carve({ width: 100, height: 100, generator: 'field', terrain: true })
  const water = [...maze.cells.keys()].filter((cell) => maze.costOf(cell) === 8)
  const beside = water.flatMap((cell) => maze.exitsOf(cell)).map((cell) => maze.costOf(cell))
  expect(beside.filter((cost) => cost === 8).length / beside.length).toBeGreaterThan(0.8)
  expect(beside.filter((cost) => cost === 1).length / beside.length).toBeLessThan(0.01)
})

test('a seed always gives the same terrain, and the next seed another', () => {
  const costsOf = (seed) =>
    carve({ width: 24, height: 1, generator: 'field', seed, terrain: true }).copyCosts().join('')
  expect(costsOf(1)).toMatchInlineSnapshot(`"111442421111111111248821"`)
  expect(costsOf(2)).not.toBe(costsOf(1))
})
