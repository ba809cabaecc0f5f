import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseText } from '../formats/text.ts'
import { anyProblemOnTerrain, problemOf } from '../testing/problems.ts'
import { listCheaperWays } from './cheaper-ways.ts'
import { Playback } from './playback.ts'
import { recordSearch } from './recording.ts'

function record(rows, search) {
  const [maze, start, goal] = problemOf(parseText(rows))
  const recording = recordSearch(maze, start, goal, { search })
  return { scores: new Playback(recording).scores, ways: listCheaperWays(recording, maze) }
}

test('the heap gives out the cells that the search took, each scored by the trail that led to it', () => {
  const anyOptions = fc.constantFrom(
    { search: 'dijkstra' },
    { search: 'astar' },
    { search: 'astar', heuristic: 'straight-line', weight: 1.5 },
  )
  fc.assert(
    fc.property(anyProblemOnTerrain, anyOptions, ([maze, start, goal], options) => {
      const playback = new Playback(recordSearch(maze, start, goal, options))
      for (let step = 1; step < playback.length; step++) {
        const [first] = playback.container(1).entries
        playback.seek(step)
        if (playback.recording.pseudocode[playback.line].action !== 'take') continue
        expect(playback.cell).toBe(first.cell)
        const entered = [...playback.currentTrail()].slice(1)
        expect(playback.scores.ofEntry(first.id).g).toBe(entered.reduce((sum, cell) => sum + maze.costOf(cell), 0))
      }
    }),
    { numRuns: 60 },
  )
})

test.each([
  ['dijkstra', { g: 4 }],
  ['greedy', { h: 2 }],
  ['astar', { g: 4, h: 2, f: 6 }],
])('%s shows the scores that it goes by, once the cell has a trail', (search, shown) => {
  const { scores } = record('S4.G', search)
  expect([scores.ofCell(1, 3), scores.ofCell(1, 4)]).toEqual([null, shown])
})

test('A* finds a cheaper way to a cell that is waiting, and its scores drop at that step', () => {
  const { scores, ways } = record('S39G\n2.##', 'astar')
  expect(ways).toEqual([{ step: 12, cell: 5, steps: 2, cost: 3, beats: { kind: 'waiting', steps: 2, cost: 4 } }])
  expect([11, 12].map((step) => scores.ofCell(5, step))).toEqual([
    { g: 4, h: 3, f: 7 },
    { g: 3, h: 3, f: 6 },
  ])
})

test("Dijkstra's cheaper way is the first cell for which going round pays", () => {
  expect(record('S99G\n.##.\n....', 'dijkstra').ways).toEqual([
    { step: 20, cell: 7, steps: 6, cost: 6, beats: { kind: 'shortest', steps: 4, cost: 20 } },
  ])
  expect(record('S99G', 'dijkstra').ways).toEqual([])
})

test('Dijkstra never gives a cell a second entry', () => {
  fc.assert(
    fc.property(anyProblemOnTerrain, (problem) => {
      const { scores } = new Playback(recordSearch(...problem, { search: 'dijkstra' }))
      expect(Math.max(...scores.replaced)).toBe(-1)
    }),
  )
})
