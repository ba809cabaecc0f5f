import { describe, expect, test } from 'vitest'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { NO_CELL } from '../grid.ts'
import { summarizeSearch } from '../search/summary.ts'
import { problemOf } from '../testing/problems.ts'
import { pseudocode } from './pseudocode.ts'
import { summarizeCarving } from './recording.ts'
import { nextVisit, StepLog } from './step-log.ts'

test('the log keeps pseudocode of 1,000 lines apart from any cell of the largest maze', () => {
  const source = Array.from({ length: 1000 }, (_, number) => [
    `n${number}`,
    ['text', number === 999 ? 'visit' : 'look'],
  ])
  const { lines, line } = pseudocode(Object.fromEntries(source))
  const cells = source.map((_, number) => (number % 2 ? 2048 * 2048 - 1 : NO_CELL))
  const log = new StepLog()
  for (const [number, cell] of cells.entries()) log.note(line[`n${number}`], cell)

  expect([...log.view().lines]).toEqual([...source.keys()])
  expect([...log.view().cells]).toEqual(cells)
  expect(nextVisit(log.view(), lines, 0)).toEqual({ step: 1000, cell: 2048 * 2048 - 1 })
})

// A client shows a playback only if its own length and checksum match the server's. These come from release 1.0.0.
describe("a playback has release 1.0.0's length and checksum", () => {
  const options = { width: 21, height: 14, seed: 7 }

  test.each([
    ['dfs', 274, 1120578890],
    ['bfs', 693, 3042426134],
    ['astar', 553, 992234887],
    ['greedy', 118, 2883401199],
    ['bidirectional', 450, 3559178687],
    ['wall-follower', 119, 1995333177],
    ['tremaux', 337, 1379366390],
    ['dead-end-filling', 606, 3034911165],
  ])('for the search %s', (search, length, checksum) => {
    const problem = problemOf(randomPuzzle({ ...options, generator: 'loops' }))
    expect(summarizeSearch(...problem, { search })).toMatchObject({ length, checksum })
  })

  test.each([
    ['perfect', 1527, 2437139277],
    ['loops', 1248, 3706104287],
    ['braided', 325, 3418975322],
    ['backtracker', 307, 3669233082],
    ['prim', 305, 1724592528],
    ['kruskal', 213, 4031799509],
    ['wilson', 489, 3527681028],
    ['eller', 153, 2786768109],
    ['division', 155, 784671563],
  ])('for the generator %s', (generator, length, checksum) => {
    expect(summarizeCarving({ ...options, generator })).toEqual({ length, checksum })
  })
})
