import { expect, test } from 'vitest'
import { rateDifficulty } from '../analysis/difficulty.ts'
import { parseText } from '../formats/text.ts'
import { byCost, lengthOfWalk } from '../race/measure.ts'
import { FIRST_TIMER, GOOD_PLAYER, overSeeds, runBot } from '../testing/walkers.ts'
import { LEVEL_COUNT, levelCourse } from './levels.ts'
import { betterMedal, medalFor, targetsOf } from './medals.ts'

const levels = overSeeds(LEVEL_COUNT, (place) => levelCourse(place + 1))

test('each level scores more than the one before, and every fifth is in fog', () => {
  const scores = levels.map(({ puzzle }) => rateDifficulty(puzzle).score)
  expect(scores.filter((score, place) => score <= scores[place - 1])).toEqual([])
  expect(levels.map(({ fog }) => fog)).toEqual(levels.map((_, place) => place % 5 === 4))
})

test('medals go by the cheapest trail, and not the shortest', () => {
  const puzzle = parseText(`
    S999G
    .###.
    .....
  `)
  const targets = targetsOf({ puzzle, fog: false })
  expect(targets).toEqual({ cheapest: 8, gold: 10, silver: 18 })
  expect([8, 10, 11, 18, 19, 28].map((cost) => medalFor(cost, targets)).join()).toBe(
    'gold,gold,silver,silver,bronze,bronze',
  )
  expect(targetsOf({ puzzle, fog: true })).toEqual({ cheapest: 8, gold: 18, silver: 32 })
})

test('a worse run never takes a medal away', () => {
  expect([betterMedal('bronze', 'gold'), betterMedal('silver', 'bronze'), betterMedal('bronze')].join()).toBe(
    'gold,silver,bronze',
  )
})

test.each([false, true])('with fog %s, a first try often earns gold or silver, but gold is no gift', (fog) => {
  const medalsOf = (level) =>
    levels
      .filter((course) => course.fog === fog)
      .flatMap((course) =>
        overSeeds(4, (seed) => {
          const cost = lengthOfWalk(byCost(course.puzzle), runBot({ ...course, level, seed }).cells)
          return medalFor(cost, targetsOf(course))
        }),
      )
  const share = (medals, medal) => medals.filter((other) => other === medal).length / medals.length
  const gold = share(medalsOf(GOOD_PLAYER), 'gold')
  expect(gold).toBeGreaterThan(0.15)
  expect(gold).toBeLessThan(0.7)
  expect(share(medalsOf(FIRST_TIMER), 'bronze')).toBeLessThan(0.65)
})
