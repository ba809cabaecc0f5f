import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distancesFrom } from '../analysis/distances.ts'
import { Position } from '../position.ts'
import { carve, GENERATOR_NAMES } from './generators.ts'
import { randomPuzzle } from './random-puzzle.ts'

test('only field makes an open field', () => {
  expect(GENERATOR_NAMES.filter((generator) => carve({ width: 9, height: 9, generator }).isOpenField)).toEqual([
    'field',
  ])
})

test('a field of any size has two ends, and every open cell can be reached', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 90 }))
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const puzzle = randomPuzzle({ width, height, generator: 'field', seed })
      const start = puzzle.getExplorerPosition()
      expect(Position.equals(start, puzzle.getGoal())).toBe(width * height === 1)
      const reached = distancesFrom(puzzle.maze, start).filter((distance) => distance >= 0)
      expect(reached.length).toBe(puzzle.maze.count('OPEN'))
    }),
    { examples: [[1, 1, 0]] },
  )
})

test.each([
  [10, 10],
  [30, 20],
  [15, 40],
])('a %ix%i field is mostly open, and has a wall in the straight way between its ends', (width, height) => {
  for (let seed = 0; seed < 20; seed++) {
    const puzzle = randomPuzzle({ width, height, generator: 'field', seed })
    const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()].map((end) => puzzle.maze.indexOf(end))
    expect(puzzle.solve({ search: 'bfs' }).steps).toBeGreaterThan(puzzle.maze.grid.distance(start, goal))
    expect(puzzle.maze.count('CLOSED') / (width * height)).toBeLessThan(0.3)
  }
})
