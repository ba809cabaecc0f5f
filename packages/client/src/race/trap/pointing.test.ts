import { parseText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { cellMeantBy } from './pointing.ts'

// The seat in the bottom left traps the top left.
const traps = {
  puzzle: parseText(
    [
      '###########',
      '#S....#####',
      '#.###.#####',
      '#.....#####',
      '#####.#####',
      '#####G#####',
      ...Array(5).fill('#'.repeat(11)),
    ].join('\n'),
  ),
  racers: [0],
  finishes: [],
  progress: { 0: { corner: 3 } },
  items: {},
}

test.each([
  ['on a path is that cell', { x: 4.9, y: 1.9 }, { x: 4, y: 1 }],
  ['at the edge of a hedge is the path beside it', { x: 3.5, y: 2.8 }, { x: 3, y: 3 }],
  ['in the middle of a hedge is the hedge', { x: 3.5, y: 2.5 }, { x: 3, y: 2 }],
  ['beside a cell that is kept clear is the hedge', { x: 3.5, y: 2.2 }, { x: 3, y: 2 }],
])('a tap %s', (_, point, cell) => {
  expect(cellMeantBy(traps, 0, point)).toEqual(cell)
})
