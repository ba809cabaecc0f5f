import { expect, test } from 'vitest'
import { analyze } from '../analysis/analyze.ts'
import { toText } from '../formats/text.ts'
import { figureOf } from '../paper/figure.ts'
import { SHAPE_NAMES } from '../shapes/built-in.ts'
import { divideSlot, mazeSlots } from './layout.ts'
import { carveMazes } from './mazes.ts'
import { LEVEL_NAMES, levelOf, PAPERS, USUAL_ORDER, whyNotOrder } from './order.ts'

const orderOf = (changes) => ({ ...USUAL_ORDER, seed: 1, ...changes })
const textsOf = (changes) => carveMazes(orderOf(changes)).map(({ puzzle }) => toText(puzzle))

test('mazes have one solution, and their measured difficulty rises through every level that was ordered', () => {
  const measured = carveMazes(orderOf({ easiest: 'starter', hardest: 'expert' })).map(({ puzzle }) => analyze(puzzle))
  const scores = measured.map(({ rating }) => rating.score)
  expect(scores).toEqual([...scores].sort((a, b) => a - b))
  expect([...new Set(scores.map(levelOf))]).toEqual(LEVEL_NAMES)
  expect(measured).toMatchObject(Array(20).fill({ loops: 0, pockets: 0 }))
})

test.each(LEVEL_NAMES)('a booklet of %s mazes has no others', (level) => {
  const mazes = carveMazes(orderOf({ easiest: level, hardest: level, perPage: 2 }))
  expect(new Set(mazes.map(({ score }) => levelOf(score)))).toEqual(new Set([level]))
})

test('a seed gives the same mazes whatever the paper and the title, and another seed gives others', () => {
  expect(textsOf({ count: 3, paper: 'letter', title: 'Other' })).toEqual(textsOf({ count: 3 }))
  expect(textsOf({ count: 3, seed: 2 })).not.toEqual(textsOf({ count: 3 }))
})

test.each([[[]], [['circle']]])('200 of the smallest mazes, with the shapes %j, are all different', (shapes) => {
  expect(new Set(textsOf({ count: 200, easiest: 'starter', hardest: 'starter', shapes })).size).toBe(200)
})

test('every shape fits four to a page, with room for a pencil', () => {
  for (const { puzzle } of carveMazes(orderOf({ count: 12, perPage: 4, easiest: 'hard', shapes: SHAPE_NAMES }))) {
    for (const paper of PAPERS) {
      expect(2 * figureOf(puzzle, divideSlot(mazeSlots(paper, 4)[0], 29).maze).scale).toBeGreaterThanOrEqual(4)
    }
  }
})

test.each([
  [{ count: 201 }, '1 to 200 mazes'],
  [{ count: 1.5 }, '1 to 200 mazes'],
  [{ seed: -1 }, 'A seed is a whole number'],
  [{ easiest: 'hard', hardest: 'easy' }, 'harder than the hardest'],
  [{ hardest: 'expert', perPage: 4 }, 'too fine for a pencil'],
])('an order with %j is refused', (changes, reason) => {
  expect(whyNotOrder(orderOf(changes))).toContain(reason)
})
