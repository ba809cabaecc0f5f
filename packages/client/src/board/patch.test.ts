import { expect, test } from 'vitest'
import { joinsOf, NOTHING, Patch, WALL } from './patch.ts'

const MUD = 4
const KINDS = { '#': WALL, '.': 1, m: MUD }

function joins(rows, kind = WALL) {
  const patch = new Patch({ x: 0, y: 0 }, 4, (x, y) => KINDS[rows[y]?.[x]] ?? NOTHING)
  const { lines, blocks } = joinsOf(patch, kind)
  return { lines: lines.map(String), blocks: blocks.map(String) }
}

test('a straight wall is one line, and a wall on its own is a dot', () => {
  expect(joins(['###.', '....', '.#..'])).toEqual({ lines: ['0,0,2,0', '1,2,1,2'], blocks: [] })
})

test('walls that touch only at a corner are joined, either way', () => {
  expect(joins(['.#.', '#.#']).lines).toEqual(expect.arrayContaining(['1,0,0,1', '1,0,2,1']))
})

test('a bend is not cut across', () => {
  expect(joins(['##', '.#']).lines).toEqual(['0,0,1,0', '1,0,1,1'])
})

test('blocks of 2x2 walls are filled', () => {
  expect(joins(['###.', '####']).blocks).toEqual(['0,0,2,1'])
})

test('puddles that touch only at a corner stay apart', () => {
  expect(joins(['m.', '.m'], MUD).lines).toEqual(['0,0,0,0', '1,1,1,1'])
})

test('a patch changes with the ring of cells round it, and with nothing farther off', () => {
  const withWallAt = (wallX) => new Patch({ x: 4, y: 4 }, 4, (x, y) => (x === wallX && y === 5 ? WALL : 1))
  expect([2, 3, 8, 9].map((x) => withWallAt(x).equals(withWallAt(-1)))).toEqual([true, false, false, true])
})
