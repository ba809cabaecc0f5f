import { expect, test } from 'vitest'
import { visibleRuns } from './trail-runs.ts'

// In a maze ten wide, cell 23 is in row 2 and column 3.
const WHOLE = { x: 0, y: 0, width: 10, height: 10 }

test('a straight stretch keeps only its ends', () => {
  expect(visibleRuns([0, 1, 2, 3, 13, 23, 22], 10, WHOLE, 99)).toEqual([[0, 3, 23, 22]])
})

test('a dead end that is walked in and out keeps its tip', () => {
  expect(visibleRuns([0, 1, 2, 1, 0], 10, WHOLE, 99)).toEqual([[0, 2, 0]])
})

test("the line breaks at a jump, even from one row's end to the next row's start", () => {
  expect(visibleRuns([8, 9, 10, 11, 55], 10, WHOLE, 99)).toEqual([[8, 9], [10, 11], [55]])
})

test('a trail runs down a maze one cell wide', () => {
  expect(visibleRuns([0, 1, 2], 1, { x: 0, y: 0, width: 1, height: 3 }, 99)).toEqual([[0, 2]])
})

test('only what is in view, or a cell beyond it, is kept', () => {
  const row = [50, 51, 52, 53, 54, 55, 56, 57, 58]
  expect(visibleRuns(row, 10, { x: 3, y: 4, width: 2, height: 2 }, 99)).toEqual([[52, 55]])
})

test('it gives up on more corners than the limit', () => {
  expect(visibleRuns([0, 1, 11, 12, 22], 10, WHOLE, 4)).toBeNull()
})
