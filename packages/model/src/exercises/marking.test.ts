import { describe, expect, test } from 'vitest'
import { Playback } from '../playback/playback.ts'
import { recordSearch } from '../playback/recording.ts'
import { explain, markAnswer, rulesOf, whyNotAnswer } from './marking.ts'
import { openSheet, type Sheet } from './sheet.ts'
import type { Task } from './task.ts'

/** Cells as "xy xy …". */
function cellsOf(sheet: Sheet, text: string) {
  const { maze } = openSheet(sheet)
  return text.split(' ').map(([x, y]) => maze.indexOf({ x: Number(x), y: Number(y) }))
}

function marker(task: Task, sheet: Sheet) {
  return (text: string) => {
    expect(whyNotAnswer(task, sheet, cellsOf(sheet, text))).toBeNull()
    const { score, wrong } = markAnswer(task, sheet, cellsOf(sheet, text))
    return wrong ? `${score}: ${wrong.slip} at ${wrong.step}` : `${score}`
  }
}

const CROSS = `
  ##.###
  ##.###
  ..S..#
  ##.#.#
  ##.#.G`

describe('the order of visits', () => {
  const sheet = { maze: CROSS, visits: 5 }

  test.each([
    ['12 02 32 42 43', '100'],
    ['21 20 23 24 32', '0: push-order at 1'],
    ['21 23 32 12 20', '0: took-older at 1'],
    ['12 32 02 42 43', '20: took-older at 2'],
    ['12 02 12 22 32', '40: revisited at 3'],
    ['12 02 42 32 43', '40: not-waiting at 3'],
    ['12 02 32 42 21', '80: took-older at 5'],
  ])('depth-first %s gets %s', (answer, mark) => {
    expect(marker({ kind: 'order', search: 'dfs' }, sheet)(answer)).toBe(mark)
  })

  test.each([
    ['21 23 32 12 20', '100'],
    ['21 32 23 12 20', '20: add-order at 2'],
    ['21 20 23 24 32', '20: took-newer at 2'],
    ['12 02 32 42 43', '0: took-newer at 1'],
  ])('breadth-first %s gets %s', (answer, mark) => {
    expect(marker({ kind: 'order', search: 'bfs' }, sheet)(answer)).toBe(mark)
  })

  const muddy = { maze: '##.###\n##.###\n..S4.G\n##2###\n##.###', visits: 3 }

  test.each([
    ['dijkstra', '12 21 20', '100'],
    ['dijkstra', '21 12 02', '0: tie at 1'],
    ['dijkstra', '32 12 21', '0: ignored-cost at 1'],
    ['dijkstra', '12 02 21', '33: not-least at 2'],
    ['astar', '12 21 32', '100'],
    ['astar', '12 21 02', '67: ignored-estimate at 3'],
    ['astar', '32 42 12', '0: ignored-cost at 1'],
  ] as const)('%s %s gets %s', (search, answer, mark) => {
    expect(marker({ kind: 'order', search }, muddy)(answer)).toBe(mark)
  })

  test('the explanation stops with the right cell on top of the stack, and names the slip', () => {
    const { search, step, sentence } = explain(
      { kind: 'order', search: 'dfs' },
      sheet,
      cellsOf(sheet, '12 32 02 42 43'),
    )
    const { maze, start, goal } = openSheet(sheet)
    const playback = new Playback(recordSearch(maze, start, goal, { search }))
    playback.seek(step)
    expect(playback.container(9)?.entries.map(({ cell }) => cell)).toEqual(cellsOf(sheet, '02 32 23 21'))
    expect(sentence).toBe(
      'At step 2 you chose (3, 2), but (0, 2) was next. You took an older cell. A stack gives back the newest, from its top.',
    )
  })
})

describe('what the container holds', () => {
  const sheet = { maze: CROSS, visits: 2 }

  test.each([
    ['dfs', '02 32 23 21', '100'],
    ['dfs', '21 23 32 02', '0: upside-down at 1'],
    ['dfs', '02 21 23 32', '25: push-order at 2'],
    ['dfs', '02 12 32 23 21', '25: kept-visited at 2'],
    ['dfs', '02 32 23', '75: left-out at 4'],
    ['dfs', '02 23 21', '25: left-out at 2'],
    ['dfs', '02 32 23 21 20', '80: not-waiting at 5'],
    ['dfs', '02 32 02 23 21', '50: listed-twice at 3'],
    ['bfs', '23 32 12 20', '100'],
    ['bfs', '20 12 32 23', '0: back-to-front at 1'],
    ['bfs', '32 23 12 20', '0: add-order at 1'],
    ['bfs', '23 20 32 12', '25: out-of-order at 2'],
  ] as const)('%s %s gets %s', (search, answer, mark) => {
    expect(marker({ kind: 'container', search }, sheet)(answer)).toBe(mark)
  })
})

describe('the cheapest trail', () => {
  const task: Task = { kind: 'cheapest' }
  const sheet = { maze: '.....\n.###.\nS8..G\n.#.#.\n.....\n.###.\n.....', visits: 0 }
  const mark = marker(task, sheet)

  test('any cheapest trail is right', () => {
    expect(mark('01 00 10 20 30 40 41 42')).toBe('100')
    expect(mark('03 04 14 24 34 44 43 42')).toBe('100')
    expect(mark('03 04 14 24 23 22 32 42')).toBe('100')
  })

  test('the wrong step is the first after which no cheapest trail is left', () => {
    expect(mark('12 22 32 42')).toBe('0: fewest-steps at 1')
    expect(mark('12 22 23 24 34 44 43 42')).toBe('0: through-terrain at 1')
    expect(mark('03 04 05 06 16 26 36 46 45 44 43 42')).toBe('25: long-way at 3')
    expect(explain(task, sheet, cellsOf(sheet, '03 04 05 06 16 26 36 46 45 44 43 42')).sentence).toBe(
      'At step 3 you went to (0, 5), and your trail costs 12. By (1, 4) it costs 8. Your extra steps cost more than they save.',
    )
  })

  test.each([
    ['12 22', 'Draw the trail as far as the goal.'],
    ['12 32 42', 'Each cell of a trail is beside the one before it.'],
    ['12 02 12 22 32 42', 'A trail enters no cell twice.'],
    ['12 11', 'Choose only open cells of your maze.'],
    ['09', 'Choose only open cells of your maze.'],
  ])('%s is not marked: %s', (answer, reason) => {
    expect(whyNotAnswer(task, sheet, cellsOf(sheet, answer))).toBe(reason)
  })
})

test('the known answers of the labs hold', () => {
  const sheet = openSheet({ maze: 'S99G\n.##.\n....', visits: 0 })
  expect(rulesOf({ kind: 'cheapest' }).solve(sheet)).toEqual([4, 8, 9, 10, 11, 7, 3])
})
