import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseText, toText } from './formats/text.ts'
import { carve } from './generators/generators.ts'
import { Position } from './position.ts'
import { Puzzle } from './puzzle.ts'
import { carvedPuzzles } from './testing/arbitraries.ts'

test('a new puzzle has no explorer and no goal, and neither goes on a wall', () => {
  const puzzle = new Puzzle(4, 3)
  expect([puzzle.placeExplorer({ x: 0, y: 0 }), puzzle.placeGoal({ x: 0, y: 0 })]).toEqual([false, false])
  expect([puzzle.hasExplorer(), puzzle.moveExplorer('FORWARD')]).toEqual([false, false])
  expect([puzzle.getExplorerPosition(), puzzle.getExplorerHeading(), puzzle.getGoal()]).toEqual([null, null, null])
  expect(puzzle.getColorFor({ x: 0, y: 0 })).toBe('brown')
})

test('clear refuses a 2x2 square and the outside, and accepts an open cell', () => {
  const drawing = '#.##\n..##\n####'
  const puzzle = parseText(drawing)
  const cells = [
    { x: 0, y: 0 },
    { x: 4, y: 0 },
    { x: 1, y: 1 },
  ]
  expect(cells.map((cell) => puzzle.clear(cell))).toEqual([false, false, true])
  expect(toText(puzzle)).toBe(drawing)
})

test('fill spares the explorer and the goal', () => {
  const puzzle = parseText('S.G')
  expect([0, 1, 2, 3].map((x) => puzzle.fill({ x, y: 0 }))).toEqual([false, true, false, false])
  expect(toText(puzzle)).toBe('S#G')
})

test('no sequence of edits makes a 2x2 square', () => {
  const coordinate = fc.integer({ min: -1, max: 4 })
  const edit = fc.tuple(fc.constantFrom('clear', 'clear', 'clear', 'fill'), fc.record({ x: coordinate, y: coordinate }))
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 120, size: 'max' }), (edits) => {
      const puzzle = new Puzzle(4, 4)
      for (const [tool, cell] of edits) {
        puzzle[tool](cell)
        expect(toText(puzzle)).not.toMatch(/\.\..{3}\.\./s)
      }
    }),
  )
})

test("tunnelRandomly runs the labs' carvers, and drops an end that is left in a wall", () => {
  const puzzle = parseText(Array(9).fill('.........').join('\n'))
  const perfect = carve({ width: 9, height: 9, generator: 'perfect' })
  puzzle.setEnds({ x: 0, y: 0 }, perfect.positionOf(perfect.cells.indexOf(0)))
  puzzle.tunnelRandomly()
  expect(puzzle.maze.cells).toEqual(perfect.cells)
  expect([puzzle.hasExplorer(), puzzle.getGoal()]).toEqual([true, null])
  puzzle.tunnelRandomly(false, { seed: 5, stack: 'ListStack' })
  expect(puzzle.maze.cells).toEqual(carve({ width: 9, height: 9, generator: 'loops', seed: 5 }).cells)
})

test('depth-first finds 9 steps and breadth-first 5, each marking 9 cells, however often they run', () => {
  const puzzle = parseText(`
    ..S..
    .###.
    .....
    ####G
  `)
  for (const [options, steps] of [
    [undefined, 9],
    [undefined, 9],
    [{ search: 'bfs' }, 5],
  ]) {
    expect(puzzle.solve(options).steps).toBe(steps)
    expect(puzzle.maze.count('VISITED')).toBe(9)
  }
})

test.each(['S#G', 'S..', '..G'])('%s has no solution', (row) => {
  expect(parseText(row).solve()).toBeNull()
})

test('a trail can be walked from the start to the goal, and the one before it is a step shorter', () => {
  fc.assert(
    fc.property(carvedPuzzles, (puzzle) => {
      const trail = puzzle.solve()
      const cells = trail.positions()
      expect([cells[0], trail.end]).toEqual([puzzle.getExplorerPosition(), puzzle.getGoal()])
      expect(cells.slice(1).every((cell, at) => puzzle.canEnter(cell) && Position.isAdjacent(cell, cells[at]))).toBe(
        true,
      )
      expect([trail.steps, trail.previous.steps]).toEqual([cells.length - 1, cells.length - 2])
    }),
  )
})

test('a clone changes without its original', () => {
  const puzzle = parseText('S..G')
  const copy = puzzle.clone()
  copy.moveExplorer('EAST')
  copy.fill({ x: 2, y: 0 })
  expect([toText(puzzle), toText(copy)]).toEqual(['S..G', '.S#G'])
})
