import { expect, test } from 'vitest'
import { DIRECTIONS } from './direction.ts'
import { Grid, NO_CELL } from './grid.ts'

// 0 1  2  3
// 4 5  6  7
// 8 9 10 11
const grid = new Grid(4, 3)

test('neighbours come north, south, east, west, and never wrap round the border', () => {
  expect([5, 3, 4].map((cell) => grid.neighbors(cell))).toEqual([
    [1, 9, 6, 4],
    [7, 2],
    [0, 8, 5],
  ])
  expect(grid.neighbors(1, 2)).toEqual([9, 3])
  expect(new Grid(1, 1).neighbors(0)).toEqual([])
})

test('there is no cell beyond the border', () => {
  expect(DIRECTIONS.map((direction) => grid.neighbor(3, direction))).toEqual([NO_CELL, NO_CELL, 7, 2])
})

test('distance goes along rows and columns', () => {
  expect([grid.distance(3, 4), grid.distance(0, 11), grid.distance(6, 6)]).toEqual([4, 5, 0])
})

test('a 2x2 square never wraps round the border', () => {
  const cells = [...Array(grid.cellCount).keys()]
  expect(cells.filter((cell) => grid.isSquareAt(cell, () => true))).toEqual([0, 1, 2, 4, 5, 6])
})

test.each([
  [1, 4],
  [4, 1],
  [2, 2],
  [5, 3],
])('each edge of a %dx%d grid has one number of its own', (width, height) => {
  const sized = new Grid(width, height)
  const cells = [...Array(sized.cellCount).keys()]
  const edges = cells.flatMap((cell) => sized.neighbors(cell).map((next) => sized.edgeBetween(cell, next)))
  expect(new Set(edges).size).toBe(edges.length / 2)
  expect(Math.max(...edges)).toBeLessThan(sized.edgeLimit)
})
