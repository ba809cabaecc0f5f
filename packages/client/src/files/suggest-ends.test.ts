import { parseText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { suggestEnds } from './suggest-ends.ts'

test.each([
  ['.#...', 2, 4],
  ['...S.', 3, 0],
  ['.G...', 4, 1],
])('on %s it offers a start at %i and a goal at %i', (row, start, goal) => {
  expect(suggestEnds(parseText(row))).toEqual({ start: { x: start, y: 0 }, goal: { x: goal, y: 0 } })
})

test.each(['S.G', '###'])('on %s it offers nothing', (row) => {
  expect(suggestEnds(parseText(row))).toBeNull()
})
