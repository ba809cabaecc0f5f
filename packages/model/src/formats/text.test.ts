import { expect, test } from 'vitest'
import { parseText, toText } from './text.ts'

test('a drawn maze keeps its cells and ends, whatever its indentation', () => {
  const puzzle = parseText(`
    .S#

    #.G
  `)
  expect(puzzle.getExplorerPosition()).toEqual({ x: 1, y: 0 })
  expect(puzzle.getGoal()).toEqual({ x: 2, y: 1 })
  expect(toText(puzzle)).toBe('.S#\n#.G')
})

test('digits are costs, and are written as they were drawn', () => {
  const puzzle = parseText('S29\n#.G')
  expect(puzzle.getCostFor({ x: 2, y: 0 })).toBe(9)
  expect(toText(puzzle)).toBe('S29\n#.G')
})

test.each([
  ['..\n.', 'Row 2 has 1 cells'],
  ['.?', 'Row 1 has "?"'],
  ['S.\n.S', 'Row 2 has a second S'],
  ['', 'not 0x0'],
])('the drawing %j throws', (text, message) => {
  expect(() => parseText(text)).toThrow(message)
})
