import { Maze } from '@mazemates/model/maze'
import { expect, test } from 'vitest'
import { kindsOf } from './cell-kinds.ts'
import { fogShades, GRAIN } from './fog-shades.ts'
import { NOTHING, WALL } from './patch.ts'
import { FOG_PALETTE } from './scene.ts'

const ROW = '............#'
/** 0 was never seen, 1 was seen before, and 2 is in sight. */
const SEEN = '0111222222220'
const maze = new Maze(
  ROW.length,
  1,
  Uint8Array.from(ROW, (cell) => Number(cell === '.')),
)
const fog = { values: Uint8Array.from(SEEN, Number), palette: FOG_PALETTE }

/** The shades along the middle of a cell, with the torch on the sixth. */
function shadesOf(x) {
  const cells = { x: -1, y: -1, width: ROW.length + 2, height: 3 }
  const first = (1.5 * cells.width * GRAIN + x + 1) * GRAIN
  return [...fogShades(maze, fog, cells, { x: 5.5, y: 0.5 }).subarray(first, first + GRAIN)]
}

test('no light falls on a cell that was never seen, even next to one in sight', () => {
  expect(new Set([...shadesOf(0), ...shadesOf(12)])).toEqual(new Set([255]))
})

test('light is full at the torch, less far along a corridor, and least on what is remembered', () => {
  const [near, far, remembered] = [5, 10, 2].map((x) => shadesOf(x)[1])
  expect(near).toBe(0)
  expect(far).toBeGreaterThan(near)
  expect(remembered).toBeGreaterThan(far)
  expect(remembered).toBeLessThan(255)
})

test('a wall that was never seen is not drawn', () => {
  expect([undefined, fog].map((cover) => kindsOf(maze, 'hedge', true, cover)(12, 0))).toEqual([WALL, NOTHING])
})
