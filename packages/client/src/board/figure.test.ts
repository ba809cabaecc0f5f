import { Maze } from '@mazemates/model/maze'
import { expect, test } from 'vitest'
import { Figure, fanOut } from './figure.ts'

const ROWS = [
  '.#.#.', //
  '.#.##',
  '...##',
]
const maze = new Maze(
  5,
  3,
  Uint8Array.from(ROWS.join(''), (cell) => Number(cell === '.')),
)
const at = (x, y, heading = 'SOUTH') => ({ id: 1, color: 'accent', position: { x, y }, heading }) as const

function settled(explorer) {
  const figure = new Figure(explorer)
  figure.advance(Infinity)
  return figure
}

function frames(figure, read) {
  const seen = []
  while (figure.advance(16)) seen.push(read())
  return seen
}

test('a step shows in the first frame and takes 100 ms', () => {
  const figure = settled(at(0, 0))
  figure.update(at(0, 1), maze)
  figure.advance(25)
  expect(figure.point).toEqual({ x: 0.5, y: 0.75 })
  expect(figure.advance(75)).toBe(false)
  expect(figure.point).toEqual({ x: 0.5, y: 1.5 })
})

test.each([
  [4, undefined, 400],
  [1, 150, 150],
  [4, 150, 600],
])('a step onto a cell of cost %i, with floorMs %s, takes %i ms', (cost, floorMs, ms) => {
  const muddy = new Maze(2, 1, Uint8Array.of(1, 1))
  muddy.layers.set('cost', 1, cost)
  const figure = settled(at(0, 0))
  figure.update({ ...at(1, 0), floorMs }, muddy)
  expect(figure.advance(ms / 2)).toBe(true)
  expect(figure.point).toEqual({ x: 1, y: 0.5 })
  expect(figure.advance(ms / 2)).toBe(false)
  expect(figure.point).toEqual({ x: 1.5, y: 0.5 })
})

test('several steps at once go round the wall, and faster than one at a time', () => {
  const figure = settled(at(0, 0))
  figure.update(at(2, 0), maze)
  const points = frames(figure, () => figure.point)
  expect(points.filter(({ x, y }) => !maze.isPassable(Math.floor(x), Math.floor(y)))).toEqual([])
  expect(points).toContainEqual({ x: expect.any(Number), y: 2.5 })
  expect(points.length * 16).toBeLessThan(450)
})

test('a cell with no way to it is jumped to', () => {
  const figure = settled(at(2, 0))
  figure.update(at(4, 0), maze)
  expect(figure.point).toEqual({ x: 4.5, y: 0.5 })
})

test('a turn from north to east is a quarter, not three', () => {
  const figure = settled(at(0, 0, 'NORTH'))
  figure.update(at(0, 0, 'EAST'), maze)
  frames(figure, () => null)
  expect(figure.rotation).toBeCloseTo(1.5 * Math.PI)
})

test('a bump leans towards the wall and comes back', () => {
  const figure = settled(at(0, 0))
  figure.bump('EAST')
  expect(Math.max(...frames(figure, () => figure.nudge.x))).toBeCloseTo(0.22)
  expect(figure.nudge).toEqual({ x: 0, y: 0 })
})

test('under reduced motion, one frame ends every movement', () => {
  const figure = new Figure(at(0, 0))
  figure.update(at(2, 0, 'NORTH'), maze)
  figure.bump()
  expect(figure.advance(Infinity)).toBe(false)
  expect(figure.point).toEqual({ x: 2.5, y: 0.5 })
})

test.each([2, 4, 5, 9])('each of %i explorers on one cell has a place of its own', (count) => {
  const places = Array.from({ length: count }, (_, at) => fanOut(at, count))
  expect(new Set(places.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`)).size).toBe(count)
})

test.each([
  [4, 4, 0, undefined],
  [5, 1, 4, 4],
  [25, 1, 8, 24],
])('of %i explorers on one cell, %i are large and %i small, and the top one counts', (count, large, small, others) => {
  const crowd = Array.from({ length: count }, (_, place) => {
    const figure = new Figure(at(0, 0))
    figure.slot = fanOut(place, count)
    figure.advance(Infinity)
    return figure
  })
  expect(crowd.filter(({ isSmall }) => !isSmall)).toHaveLength(large)
  expect(crowd.filter(({ isSmall, scale }) => isSmall && scale > 0)).toHaveLength(small)
  expect(crowd.at(-1).slot.others).toBe(others)
})
