import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Cell } from './cell.ts'
import { parseText } from './formats/text.ts'
import { Maze } from './maze.ts'

function fromBits({ width, height }, bits) {
  const maze = new Maze(width, height)
  maze.openByBits(bits, 0, width * height)
  return maze
}

const byRow = (maze, figure) =>
  Array.from({ length: maze.height }, (_, y) =>
    Array.from({ length: maze.width }, (_, x) => figure({ x, y })).join(' '),
  )
const counts = (maze) => ['OPEN', 'CLOSED', 'VISITED'].map((state) => maze.count(state))

test("each state has the labs' colour, flip and entry", () => {
  const states = [Cell.OPEN, Cell.CLOSED, Cell.VISITED]
  expect(states.map(Cell.getColor)).toEqual(['yellow', 'brown', 'aqua'])
  expect(states.map(Cell.flip)).toEqual(['CLOSED', 'OPEN', 'CLOSED'])
  expect(states.map(Cell.canEnter)).toEqual([true, false, true])
})

test('a new maze is all closed, and counts its states as they change', () => {
  const maze = new Maze(4, 3)
  expect([maze.getWidth(), maze.getHeight(), ...counts(maze)]).toEqual([4, 3, 0, 12, 0])
  maze.setStateFor({ x: 0, y: 0 }, 'OPEN')
  maze.setStateFor({ x: 3, y: 2 }, 'VISITED')
  expect(counts(maze)).toEqual([1, 10, 1])
  expect(counts(maze.clone())).toEqual([1, 10, 1])
  maze.wipeMarks()
  expect(counts(maze)).toEqual([2, 10, 0])
})

test.each([
  { x: -1, y: 1 },
  { x: 2, y: 0 },
  { x: 0, y: 2 },
  { x: 0.5, y: 0.25 },
])('%j is outside: closed, and cannot be set', (position) => {
  const { maze } = parseText('..\n..')
  maze.setStateFor(position, 'VISITED')
  expect([maze.inMaze(position), maze.getStateFor(position), maze.inRoom(position)]).toEqual([false, 'CLOSED', false])
  expect(counts(maze)).toEqual([4, 0, 0])
})

test.each([
  [0, 5],
  [5, 2049],
  [2.5, 2],
  [Number.NaN, 2],
])('there is no maze of %dx%d', (width, height) => {
  expect(() => new Maze(width, height)).toThrow('1 to 2,048')
})

test('open neighbours are counted around a plus sign, marks included', () => {
  const { maze } = parseText(`
    #.##
    ...#
    #.##
  `)
  maze.setStateFor({ x: 1, y: 1 }, 'VISITED')
  expect(byRow(maze, (at) => maze.numOpenNeighbors(at))).toEqual(['2 1 2 0', '1 4 1 1', '2 1 2 0'])
})

test('only the four cells of a 2x2 square are in a room, marks included', () => {
  const { maze } = parseText(`
    #..#
    ...#
    .###
  `)
  maze.setStateFor({ x: 1, y: 1 }, 'VISITED')
  expect(byRow(maze, (at) => Number(maze.inRoom(at)))).toEqual(['0 1 1 0', '0 1 1 0', '0 0 0 0'])
})

test('exits are listed clockwise, and never wrap round an edge', () => {
  const { maze } = parseText('...\n...\n...')
  expect([4, 2, 3].map((cell) => maze.exitsOf(cell))).toEqual([
    [1, 5, 7, 3],
    [5, 1],
    [0, 4, 6],
  ])
})

test('a maze on bits reads, counts and changes as one on cells does, and leaves the bits alone', () => {
  const { maze } = parseText('..#.#\n#...#\n.##..')
  const bits = maze.toBits()
  const packed = fromBits(maze, bits)
  const states = (each) => byRow(each, (position) => `${each.getStateFor(position)}${each.numOpenNeighbors(position)}`)
  expect(states(packed)).toEqual(states(maze))
  expect(packed.toBits()).toEqual(bits)
  expect(counts(fromBits(maze, bits))).toEqual([9, 6, 0])

  packed.setStateFor({ x: 0, y: 0 }, 'CLOSED')
  expect(counts(packed)).toEqual([8, 7, 0])
  expect([bits[0], packed.toBits()[0]]).toEqual([0b11001011, 0b11001010])
})

test('cells past the last bit are closed, and are packed all the same', () => {
  const maze = fromBits({ width: 5, height: 3 }, Uint8Array.of(255))
  expect([7, 8].map((cell) => maze.getStateFor(maze.positionOf(cell)))).toEqual(['OPEN', 'CLOSED'])
  expect([...maze.toBits()]).toEqual([255, 0])
})

test('bits beyond the last cell are not passed on', () => {
  expect([...fromBits({ width: 5, height: 2 }, Uint8Array.of(255, 255)).toBits()]).toEqual([255, 0b11])
  expect([...fromBits({ width: 4, height: 2 }, Uint8Array.of(255, 255)).toBits()]).toEqual([255])
})

test('open and visited cells are counted as they would be one by one', () => {
  fc.assert(
    fc.property(fc.uint8Array({ max: 2, minLength: 1, maxLength: 70, size: 'max' }), (cells) => {
      const oneByOne = [1, 0, 2].map((state) => cells.filter((cell) => cell === state).length)
      expect(counts(new Maze(cells.length, 1, cells))).toEqual(oneByOne)
    }),
  )
})
