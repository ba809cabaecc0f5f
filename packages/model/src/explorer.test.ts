import { expect, test } from 'vitest'
import { DIRECTIONS, Direction } from './direction.ts'
import { Explorer } from './explorer.ts'
import { parseText } from './formats/text.ts'
import { Move } from './move.ts'
import { Position } from './position.ts'
import { Random } from './random.ts'

const middle = { x: 1, y: 1 }

test.each([
  ['NORTH', { x: 1, y: 0 }, 'EAST', 180],
  ['EAST', { x: 2, y: 1 }, 'SOUTH', -90],
  ['SOUTH', { x: 1, y: 2 }, 'WEST', 0],
  ['WEST', { x: 0, y: 1 }, 'NORTH', 90],
])('%s of (1, 1) is %j, before %s, at %i degrees', (direction, neighbor, clockwise, rotation) => {
  expect(Direction.getNeighbor(direction, middle)).toEqual(neighbor)
  expect(Direction.between(middle, neighbor)).toBe(direction)
  expect(Direction.getClockwise(direction)).toBe(clockwise)
  expect(Direction.getCounterClockwise(clockwise)).toBe(direction)
  expect(Direction.getRotation(direction)).toBe(rotation)
  expect(Move.newPosition('FORWARD', middle, direction)).toEqual(neighbor)
  expect(Move.newDirection('RIGHT', direction)).toBe(clockwise)
})

test('a cell is adjacent neither to itself nor diagonally', () => {
  const others = [
    { x: 1, y: 1 },
    { x: 1, y: 2 },
    { x: 2, y: 2 },
  ]
  expect(others.map((other) => Position.equals(middle, other))).toEqual([true, false, false])
  expect(others.map((other) => Position.isAdjacent(middle, other))).toEqual([false, true, false])
})

test('random directions come in all 24 orders', () => {
  const orders = Array.from({ length: 300 }, (_, seed) => Direction.randomDirections(new Random(seed)))
  expect(new Set(orders.map(String)).size).toBe(24)
  expect(Direction.randomDirections().sort()).toEqual([...DIRECTIONS].sort())
})

test('LEFT from south gives east, north, west, south, all on one cell', () => {
  const { maze } = parseText('...\n...\n...')
  const explorer = new Explorer(middle)
  const headings = DIRECTIONS.map(() => {
    explorer.move('LEFT', maze)
    return explorer.heading
  })
  expect(headings).toEqual(['EAST', 'NORTH', 'WEST', 'SOUTH'])
  expect(explorer.position).toEqual(middle)
})

test('a wall or the edge stops an explorer, and a mark does not', () => {
  const { maze } = parseText('..\n#.')
  maze.setStateFor({ x: 1, y: 0 }, 'VISITED')
  const explorer = new Explorer({ x: 0, y: 0 })
  expect(explorer.lookAhead(maze)).toBe('CLOSED')
  const moves = ['FORWARD', 'LEFT', 'FORWARD', 'FORWARD', 'SOUTH', 'WEST']
  expect(moves.map((move) => explorer.move(move, maze))).toEqual([false, false, true, false, true, false])
  expect(explorer).toMatchObject({ position: middle, heading: 'WEST' })
})
