import { parseText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { runAt } from './runs.ts'

const { maze } = parseText(['S..', '.#.', '..G'].join('\n'))
const run = (...cells) => ({ cells, times: cells.map((_, step) => step * 100) })

test('a replayed racer waits at the start, faces each step, and stays where the run ended', () => {
  const moments = [0, 99, 100, 350, 9000].map((time) => runAt(maze, run(0, 1, 2, 5, 2), time))
  expect(moments.map(({ position: { x, y }, heading, cells }) => `${x},${y} ${heading} ${cells.length}`)).toEqual([
    '0,0 SOUTH 1',
    '0,0 SOUTH 1',
    '1,0 EAST 2',
    '2,1 SOUTH 4',
    '2,0 NORTH 5',
  ])
})

test('a replayed racer sets out for a costly cell as soon as a plain one, and its trail follows when it gets there', () => {
  const muddy = parseText('S..G').maze
  muddy.layers.set('cost', 2, 4)
  const slowed = { cells: [0, 1, 2, 3], times: [0, 100, 500, 600] }
  expect([100, 199, 200, 599, 600].map((time) => runAt(muddy, slowed, time).position.x)).toEqual([1, 1, 2, 2, 3])
  expect([499, 500].map((time) => runAt(muddy, slowed, time).cells.length)).toEqual([2, 3])
})
