import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseText } from '../formats/text.ts'
import { anyProblemOnTerrain, problemOf } from '../testing/problems.ts'
import { HEURISTIC_NAMES } from './heuristics.ts'
import { guaranteeOf, runSearch, SEARCH_NAMES, whyNotSearch } from './searches.ts'
import { describeResult, summarizeSearch } from './summary.ts'

const LONG_WAY_ROUND = `
  S99G
  .##.
  ....`

/** Bellman and Ford's way, on plain positions: lower every cell's total until none can be lowered. */
function lowestTotal(maze, start, goal, price) {
  const totals = Array.from({ length: maze.getHeight() }, () => Array(maze.getWidth()).fill(Infinity))
  totals[start.y][start.x] = 0
  for (let isLowered = true; isLowered; ) {
    isLowered = false
    totals.forEach((row, y) => {
      row.forEach((total, x) => {
        if (maze.getStateFor({ x, y }) === 'CLOSED') return
        const around = [row[x - 1], row[x + 1], totals[y - 1]?.[x], totals[y + 1]?.[x]]
        row[x] = Math.min(total, ...around.map((near = Infinity) => near + price({ x, y })))
        isLowered ||= row[x] < total
      })
    })
  }
  const total = totals[goal.y][goal.x]
  return total === Infinity ? null : total
}

const lowestCost = (maze, start, goal) => lowestTotal(maze, start, goal, (cell) => maze.getCostFor(cell))
const anyHeuristic = fc.constantFrom(...HEURISTIC_NAMES)

test('breadth-first wades through, and Dijkstra and A* go round', () => {
  const solve = (search) => runSearch(...problemOf(parseText(LONG_WAY_ROUND)), { search }).trail
  expect(solve('bfs')).toMatchObject({ steps: 3, cost: 19 })
  expect(solve('dijkstra')).toMatchObject({ steps: 7, cost: 7 })
  expect(solve('astar')).toMatchObject({ steps: 7, cost: 7 })
})

test('Dijkstra, and A* with any heuristic and a weight up to 1, find the lowest cost', () => {
  fc.assert(
    fc.property(anyProblemOnTerrain, anyHeuristic, fc.constantFrom(0, 0.5, 1), (problem, heuristic, weight) => {
      const lowest = lowestCost(...problem)
      expect(runSearch(...problem, { search: 'dijkstra' }).trail?.cost ?? null).toBe(lowest)
      expect(runSearch(...problem, { search: 'astar', heuristic, weight }).trail?.cost ?? null).toBe(lowest)
    }),
    { numRuns: 500 },
  )
})

test('a weight above 1 finds a trail of at most that many times the lowest cost, and at times a dearer one', () => {
  let dearer = 0
  fc.assert(
    fc.property(anyProblemOnTerrain, anyHeuristic, fc.constantFrom(1.5, 3, 10), (problem, heuristic, weight) => {
      const lowest = lowestCost(...problem)
      const options = { search: 'astar', heuristic, weight }
      const cost = runSearch(...problem, options).trail?.cost ?? null
      expect(cost === null).toBe(lowest === null)
      expect(cost ?? 0).toBeLessThanOrEqual(guaranteeOf(options) === 'cheapest' ? (lowest ?? 0) : weight * lowest)
      if (cost > lowest) dearer++
    }),
    { numRuns: 300 },
  )
  expect(dearer).toBeGreaterThan(0)
})

test('Dijkstra visits cells in order of cost, and A* visits none that is dearer than the goal', () => {
  fc.assert(
    fc.property(anyProblemOnTerrain, ([maze, start, goal]) => {
      const costsOf = (search) =>
        [...runSearch(maze, start, goal, { search }).order].map((cell) =>
          lowestCost(maze, start, maze.positionOf(cell)),
        )
      const costs = costsOf('dijkstra')
      expect(costs).toEqual([...costs].sort((a, b) => a - b))
      expect(Math.max(0, ...costsOf('astar'))).toBeLessThanOrEqual(lowestCost(maze, start, goal) ?? Infinity)
    }),
    { numRuns: 25 },
  )
})

test.each(SEARCH_NAMES)('%s reports what its trail costs, and keeps its guarantee on terrain', (search) => {
  fc.assert(
    fc.property(anyProblemOnTerrain, ([maze, start, goal]) => {
      const { trail } = runSearch(maze, start, goal, { search })
      fc.pre(trail !== null)
      const entered = trail.positions().slice(1)
      expect(trail.cost).toBe(entered.reduce((sum, cell) => sum + maze.getCostFor(cell), 0))
      if (guaranteeOf({ search }) === 'fewest-steps') expect(trail.steps).toBe(lowestTotal(maze, start, goal, () => 1))
    }),
    { numRuns: 50 },
  )
})

test.each([
  [
    { search: 'bfs' },
    'Breadth-first found a trail with the fewest steps after visiting 6 cells: 3 steps, at a cost of 19.',
  ],
  [{ search: 'dijkstra' }, 'Dijkstra found a cheapest trail after visiting 7 cells: 7 steps, at a cost of 7.'],
  [{ search: 'astar', weight: 10 }, 'A* found a trail after visiting 3 cells: 3 steps, at a cost of 19.'],
])('on terrain, %o claims only what is sure', (options, sentence) => {
  const summary = summarizeSearch(...problemOf(parseText(LONG_WAY_ROUND)), options)
  expect(describeResult(options, summary, true)).toBe(sentence)
})

test.each([
  [{ search: 'astar', heuristic: 'psychic' }, 'There is no heuristic called psychic.'],
  [{ search: 'astar', weight: -1 }, 'A weight is a number from 0 to 10, not -1.'],
  [{ search: 'astar', weight: Number.NaN }, 'A weight is a number from 0 to 10, not NaN.'],
  [{ search: 'dijkstra', weight: 2 }, 'Only A* takes a heuristic and a weight. Dijkstra does not.'],
])('%o is refused with the reason', (options, reason) => {
  expect(whyNotSearch(options)).toContain(reason)
})
