import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distancesFrom } from '../analysis/distances.ts'
import { parseText, toText } from '../formats/text.ts'
import { anyPuzzles } from '../testing/arbitraries.ts'
import { cellsInSight, cellsToSend, FOG_MARGIN, SIGHT_RANGE } from './sight.ts'

const sorted = (cells) => [...cells].sort((a, b) => a - b)

test('a racer sees along corridors and the openings beside them, but not round corners or through walls', () => {
  const puzzle = parseText(`
    ###.###
    ###.###
    #S...#.
    #.#####
    #....G#
  `)
  const seen = cellsInSight(puzzle.maze, puzzle.getExplorerPosition())
  const view = [...toText(puzzle).replaceAll('\n', '')].map((symbol, cell) => (seen.includes(cell) ? symbol : '?'))
  expect(view.join('').match(/.{7}/g)).toEqual(['???????', '?##.#??', '#S...#?', '#.###??', '#..????'])
})

test('sight ends at its range', () => {
  const { maze } = parseText('.'.repeat(30))
  expect(Math.max(...cellsInSight(maze, { x: 0, y: 0 }))).toBe(SIGHT_RANGE)
  expect(Math.max(...cellsToSend(maze, { x: 0, y: 0 }))).toBe(SIGHT_RANGE + FOG_MARGIN)
})

test('looking only from the cells that are new leaves out nothing but what was sent before', () => {
  fc.assert(
    fc.property(anyPuzzles, (puzzle) => {
      const { maze } = puzzle
      const before = puzzle.getGoal()
      const sent = cellsToSend(maze, before)
      for (const from of maze.exitsOf(maze.indexOf(before)).map((cell) => maze.positionOf(cell))) {
        const withSent = (cells) => sorted(new Set([...sent, ...cells]))
        expect(withSent(cellsToSend(maze, from, before))).toEqual(withSent(cellsToSend(maze, from)))
      }
    }),
  )
})

test('what is sent is exactly what is in sight from within the margin, each cell once', () => {
  fc.assert(
    fc.property(anyPuzzles, (puzzle) => {
      const { maze } = puzzle
      const distances = distancesFrom(maze, puzzle.getGoal())
      const near = [...distances.keys()].filter((cell) => distances[cell] >= 0 && distances[cell] <= FOG_MARGIN)
      const inSight = new Set(near.flatMap((cell) => cellsInSight(maze, maze.positionOf(cell))))
      expect(sorted(cellsToSend(maze, puzzle.getGoal()))).toEqual(sorted(inSight))
    }),
  )
})
