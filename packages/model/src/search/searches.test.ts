import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ListQueue } from '../containers/queue.ts'
import { ListStack } from '../containers/stack.ts'
import { parseText } from '../formats/text.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { Maze, OPEN } from '../maze.ts'
import { Position } from '../position.ts'
import { anyProblem, problemOf } from '../testing/problems.ts'
import { runSearch, SEARCH_NAMES, SEARCHES, whyNotSearch } from './searches.ts'
import { describeResult, summarizeSearch } from './summary.ts'

const solve = (rows, search, container?) => runSearch(...problemOf(parseText(rows)), { search, container })

const TWO_WAYS = `
  ..S..
  .###.
  .....
  ####G`

test('depth-first goes the long way round, west first', () => {
  const { trail, order } = solve(TWO_WAYS, 'dfs')
  expect(trail.steps).toBe(9)
  expect([...order]).toEqual([2, 1, 0, 5, 10, 11, 12, 13, 14])
})

test('breadth-first spreads both ways and finds the short one', () => {
  const { trail, order } = solve(TWO_WAYS, 'bfs')
  expect(trail.steps).toBe(5)
  expect([...order]).toEqual([2, 3, 1, 4, 0, 9, 5, 14, 10])
})

test('A* crosses an open area without a wasted visit', () => {
  const rows = `
    S....
    .....
    ....G`
  expect(solve(rows, 'astar').visited).toBe(6)
  expect(solve(rows, 'bfs').visited).toBe(14)
})

test('greedy is lured into the longer way', () => {
  const rows = `
    .......
    .#####.
    S....#G
    ####.#.
    ####.#.
    ####...`
  expect(solve(rows, 'greedy').trail.steps).toBe(12)
  expect(solve(rows, 'astar').trail.steps).toBe(10)
})

test('bidirectional stops as soon as one side is shut in', () => {
  expect(solve('S........#G', 'bidirectional')).toMatchObject({ outcome: 'no-trail', visited: 1 })
})

test('dead-end filling fills the side passages before it walks', () => {
  const rows = `
    S..G
    #.##
    #.##`
  expect([...solve(rows, 'dead-end-filling').order]).toEqual([9, 5, 0, 1, 2])
})

test('the wall follower admits that it gave up on a goal away from its wall', () => {
  const problem = problemOf(
    parseText(`
      S....
      .....
      ..G..
      .....
      .....`),
  )
  const options = { search: 'wall-follower' }
  expect(describeResult(options, summarizeSearch(...problem, options))).toBe(
    'Wall follower gave up after visiting 16 cells, though this maze can be solved.',
  )
})

test('the wall follower finds a wall first when it starts in the open', () => {
  const rows = `
    G....
    .....
    ..S..
    .....
    .....`
  expect(solve(rows, 'wall-follower').outcome).toBe('found')
})

test('the wall follower solves every maze without loops', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 15 }), (seed, width) => {
      const problem = problemOf(randomPuzzle({ generator: 'perfect', width, height: 9, seed }))
      expect(runSearch(...problem, { search: 'wall-follower' }).outcome).toBe('found')
    }),
  )
})

test.each([
  ['dfs', TWO_WAYS, 'Depth-first found a trail of 9 steps after visiting 9 cells.'],
  ['bfs', 'SG', 'Breadth-first found a shortest trail of 1 step after visiting 1 cell.'],
  ['bfs', 'S.#G', 'There is no trail: the goal is walled off. Breadth-first stopped after visiting 2 cells.'],
])('the result of %s is told in a plain sentence', (search, rows, sentence) => {
  expect(describeResult({ search }, summarizeSearch(...problemOf(parseText(rows)), { search }))).toBe(sentence)
})

test.each([
  ['dfs', ListStack, 'push'],
  ['bfs', ListQueue, 'add'],
  ['bidirectional', ListQueue, 'add'],
  ['dead-end-filling', ListQueue, 'add'],
])('%s runs on a list only when that is chosen', (search, List, method) => {
  const spy = vi.spyOn(List.prototype, method)
  onTestFinished(() => spy.mockRestore())
  solve('SG', search)
  expect(spy.mock.calls).toEqual([])
  solve('SG', search, List.name)
  expect(spy.mock.calls).toEqual([[0], [1]])
})

test('a container that the search cannot use, or an unknown search, is refused with the reason', () => {
  expect(whyNotSearch({ search: 'dfs', container: 'ListStack' })).toBeNull()
  expect(() => solve('SG', 'bfs', 'ListStack')).toThrow('Breadth-first uses ArrayQueue or ListQueue, not ListStack.')
  expect(() => solve('SG', 'tremaux', 'ListStack')).toThrow('Trémaux uses no container, not ListStack.')
  expect(() => solve('SG', 'toString')).toThrow('There is no search called toString.')
})

/** Grows a ring of cells by brute force, so it shares nothing with the searches. */
function trueDistance(maze, start, goal) {
  const cells = [...maze.cells.keys()].filter((cell) => maze.cells[cell]).map((cell) => maze.positionOf(cell))
  let ring = [start]
  const seen = new Set(ring.map((cell) => maze.indexOf(cell)))
  for (let steps = 0; ring.length > 0; steps++) {
    if (seen.has(maze.indexOf(goal))) return steps
    const last = ring
    ring = cells.filter((cell) => !seen.has(maze.indexOf(cell)) && last.some((near) => Position.isAdjacent(near, cell)))
    for (const cell of ring) seen.add(maze.indexOf(cell))
  }
  return null
}

describe.each(SEARCH_NAMES)('%s', (search) => {
  const { finds, complete, containers } = SEARCHES[search]

  test('keeps its promise, and tells the truth about a missing trail', () => {
    fc.assert(
      fc.property(anyProblem, (problem) => {
        const distance = trueDistance(...problem)
        const { outcome, trail } = runSearch(...problem, { search })
        if (distance === null) expect(outcome).toBe('no-trail')
        else expect(outcome).toBe(complete || trail ? 'found' : 'gave-up')
        expect(trail !== null).toBe(outcome === 'found')
        if (finds !== 'any-trail') expect(trail?.steps ?? null).toBe(distance)
      }),
      { numRuns: 500 },
    )
  })

  test('gives a trail that can be walked from start to goal, with no cell twice', () => {
    fc.assert(
      fc.property(anyProblem, ([maze, start, goal]) => {
        const cells = runSearch(maze, start, goal, { search }).trail?.positions()
        fc.pre(cells !== undefined)
        expect([cells[0], cells.at(-1)]).toEqual([start, goal])
        expect(cells.every(({ x, y }) => maze.isPassable(x, y))).toBe(true)
        expect(cells.slice(1).every((cell, place) => Position.isAdjacent(cell, cells[place]))).toBe(true)
        expect(new Set(cells.map((cell) => maze.indexOf(cell))).size).toBe(cells.length)
      }),
      { numRuns: 300 },
    )
  })

  test('visits open cells once each, never the goal, and leaves the maze alone', () => {
    fc.assert(
      fc.property(anyProblem, ([maze, start, goal]) => {
        const before = maze.cells.slice()
        const { order, visited } = runSearch(maze, start, goal, { search })
        expect(new Set(order).size).toBe(visited)
        expect(order.every((cell) => before[cell] === OPEN && cell !== maze.indexOf(goal))).toBe(true)
        expect(maze.cells).toEqual(before)
      }),
    )
  })

  test('does the same whatever the container, and whatever marks the maze has', () => {
    fc.assert(
      fc.property(anyProblem, ([maze, start, goal]) => {
        const first = summarizeSearch(maze, start, goal, { search })
        const marked = maze.clone()
        for (const cell of runSearch(maze, start, goal, { search }).order) marked.setStateAt(cell, 'VISITED')
        expect(summarizeSearch(marked, start, goal, { search, container: containers.at(-1) })).toEqual(first)
      }),
    )
  })

  test('finds a trail of 0 steps when the start is the goal', () => {
    const { trail, visited } = runSearch(parseText('.').maze, { x: 0, y: 0 }, { x: 0, y: 0 }, { search })
    expect([trail.steps, visited]).toEqual([0, 0])
  })

  test('never starts or ends in a wall or outside', () => {
    const { maze } = parseText('.#\n..')
    const open = { x: 0, y: 0 }
    for (const bad of [
      { x: 1, y: 0 },
      { x: 2, y: 0 },
    ]) {
      expect(runSearch(maze, open, bad, { search }).outcome).toBe('no-trail')
      expect(runSearch(maze, bad, open, { search }).outcome).toBe('no-trail')
    }
  })

  test('crosses the largest open area', () => {
    const maze = new Maze(2048, 2048, new Uint8Array(2048 * 2048).fill(OPEN))
    const { trail } = runSearch(maze, { x: 0, y: 0 }, { x: 2047, y: 2047 }, { search })
    expect(trail.end).toEqual({ x: 2047, y: 2047 })
  })
})
