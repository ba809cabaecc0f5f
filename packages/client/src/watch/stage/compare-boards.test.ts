import { expect, test } from 'vitest'
import { arrange } from './compare-boards.tsx'

const SQUARE = { width: 20, height: 20 }
const LAPTOP = { width: 900, height: 500 }
const PHONE = { width: 340, height: 500 }

test('two square mazes go side by side on a laptop, and one over the other on a phone', () => {
  expect(arrange(2, SQUARE, LAPTOP, 40)).toEqual({ columns: 2, height: 450 })
  expect(arrange(2, SQUARE, PHONE, 40)).toEqual({ columns: 1, height: 210 })
})

test('four mazes make two rows on a phone', () => {
  expect(arrange(4, SQUARE, PHONE, 40)).toEqual({ columns: 2, height: 170 })
})

test('wide mazes are stacked even on a laptop, and a single row of cells still gets a board', () => {
  expect(arrange(2, { width: 100, height: 10 }, LAPTOP, 40)).toEqual({ columns: 1, height: 90 })
  expect(arrange(2, { width: 2048, height: 1 }, LAPTOP, 40)).toEqual({ columns: 1, height: 70 })
})
