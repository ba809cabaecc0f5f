import { expect, test } from 'vitest'
import { Grid } from '../grid.ts'
import { addBridges } from './bridges.ts'

test.each([
  ['letters are joined on the line', ['#..#.#', '#..#.#', '#==#=#']],
  ['a dot is joined to its stem', ['#', '=', '=', '#', '#']],
  ['pieces that touch only at a corner are joined', ['#.', '=#']],
  [
    'an island is joined across its narrowest water',
    ['#######', '#.....#', '#.....#', '#..##=#', '#.....#', '#.....#', '#######'],
  ],
  ['one piece gets no bridge, however near its arms are', ['#.#', '#.#', '###']],
])('%s', (_, rows) => {
  const nodes = [...rows.join('')]
  const inside = Uint8Array.from(nodes, (node) => Number(node === '#'))
  addBridges(new Grid(rows[0].length, rows.length), inside)
  expect(nodes.map((node, at) => (node === '#' ? '#' : '.='[inside[at]])).join('')).toBe(rows.join(''))
})
