import type { Cells } from '@mazemates/model/exercises/rules'
import { openSheet } from '@mazemates/model/exercises/sheet'
import type { Task } from '@mazemates/model/exercises/task'
import { expect, test } from 'vitest'
import { choose } from './choose.ts'

const sheet = openSheet({ maze: 'S..\n.#.\n..G', visits: 3 })

function tap(task: Task, ...taps: number[]) {
  const refused: string[] = []
  let cells: Cells = []
  for (const cell of taps) {
    const next = choose(task, sheet, cells, cell)
    if (typeof next === 'string') refused.push(next)
    else cells = next
  }
  return [cells, ...refused]
}

test('an order takes a wrong cell or a revisit, but not a wall, a double tap, the flag first or a cell too many', () => {
  expect(tap({ kind: 'order', search: 'dfs' }, 0, 4, 7, 7, 1, 7, 2)).toEqual([
    [7, 1, 7],
    'The flag is visited already. What is next?',
    'That is a wall.',
    'That is all 3. Hand them in, or undo.',
  ])
})

test('a trail grows only from its end, stops at the star, and is cut back to a cell that is on it', () => {
  const task: Task = { kind: 'cheapest' }
  expect(tap(task, 1, 5)).toEqual([[1], 'Go on from the end of your trail, a cell at a time.'])
  expect(tap(task, 1, 2, 5, 8, 7)).toEqual([[1, 2, 5, 8], 'Your trail has reached the star. Hand it in, or undo.'])
  expect(tap(task, 1, 2, 5, 1)).toEqual([[1]])
  expect(tap(task, 1, 2, 0, 3)).toEqual([[3]])
})
