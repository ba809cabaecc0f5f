import { expect, test } from 'vitest'
import { DIFFICULTIES, rateDifficulty } from '../../analysis/difficulty.ts'
import { toText } from '../../formats/text.ts'
import { SHAPE_NAMES } from '../../shapes/built-in.ts'
import { isShaped } from '../../shapes/outside.ts'
import { wordShape } from '../../testing/silhouettes.ts'
import { FIRST_TIMER, overSeeds, quantile, runBot, WALKERS } from '../../testing/walkers.ts'
import { racePuzzle } from './race-puzzle.ts'

test.each(DIFFICULTIES)('a race that is asked to be %s is rated so', (difficulty) => {
  const rated = overSeeds(20, (seed) => rateDifficulty(racePuzzle({ difficulty, seed })).difficulty)
  expect(rated).toEqual(Array(20).fill(difficulty))
})

test.each(DIFFICULTIES)('a race with terrain that is asked to be %s has terrain, and is rated so', (difficulty) => {
  for (const puzzle of overSeeds(10, (seed) => racePuzzle({ difficulty, seed, terrain: true }))) {
    expect([puzzle.maze.hasTerrain(), rateDifficulty(puzzle).difficulty]).toEqual([true, difficulty])
  }
})

test('a seed always gives the same race, and the next seed another', () => {
  expect(toText(racePuzzle({ seed: 1 }))).toBe(toText(racePuzzle({ seed: 1 })))
  expect(toText(racePuzzle({ seed: 2 }))).not.toBe(toText(racePuzzle({ seed: 1 })))
})

test.each(Object.keys(WALKERS))('a %s walker needs half as many steps again at each difficulty', (style) => {
  const [easy, medium, hard] = DIFFICULTIES.map((difficulty) =>
    quantile(overSeeds(60, (seed) => WALKERS[style](racePuzzle({ difficulty, seed }), seed).cells.length)),
  )
  expect(medium).toBeGreaterThan(easy * 1.5)
  expect(hard).toBeGreaterThan(medium * 1.5)
})

test('the default race takes the simulated first-timer about a minute', () => {
  const run = (seed) => runBot({ puzzle: racePuzzle({ seed }), level: FIRST_TIMER, fog: false, seed })
  const median = quantile(overSeeds(100, (seed) => run(seed).times.at(-1)))
  expect(median).toBeGreaterThan(50_000)
  expect(median).toBeLessThan(70_000)
})

test.each([false, true])(
  'a race in any shape can be finished, and grows with its difficulty (terrain: %s)',
  (terrain) => {
    for (const shape of [...SHAPE_NAMES, wordShape('Anna')]) {
      const puzzles = DIFFICULTIES.map((difficulty) => racePuzzle({ shape, difficulty, terrain, seed: 2 }))
      const [easy, medium, hard] = puzzles.map((puzzle) => rateDifficulty(puzzle).score)
      expect(easy).toBeLessThan(medium)
      expect(medium).toBeLessThan(hard)
      expect(puzzles.map(({ maze }) => [isShaped(maze), maze.hasTerrain()])).toEqual(Array(3).fill([true, terrain]))
    }
  },
)
