import { expect, test } from 'vitest'
import { DIFFICULTIES, rateDifficulty } from '../analysis/difficulty.ts'
import { toText } from '../formats/text.ts'
import { GENERATOR_NAMES } from '../generators/generators.ts'
import { FIRST_TIMER, overSeeds, quantile, runBot, WALKERS } from '../testing/walkers.ts'
import { racePuzzle } from './race-puzzle.ts'

test.each(GENERATOR_NAMES)('%s gives a race of each difficulty asked for', (generator) => {
  for (const difficulty of DIFFICULTIES) {
    const rated = overSeeds(5, (seed) => rateDifficulty(racePuzzle({ difficulty, seed, generator })).difficulty)
    expect(rated).toEqual(Array(5).fill(difficulty))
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
