import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseText } from '../formats/text.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { Maze } from '../maze.ts'
import { wordShape } from '../testing/silhouettes.ts'
import { SHAPE_NAMES } from './built-in.ts'
import { isOutside, isShaped, outsideOf } from './outside.ts'
import { leastSize } from './shape.ts'

test('the outside of a whole maze is that of each of its cells', () => {
  const side = fc.integer({ min: 1, max: 9 })
  fc.assert(
    fc.property(side, side, fc.array(fc.nat(), { maxLength: 4 }), (width, height, open) => {
      const maze = new Maze(width, height)
      for (const cell of open) maze.setStateAt(cell % maze.cells.length, 'OPEN')
      expect(outsideOf(maze)).toEqual(
        maze.cells.map((_, at) => Number(isOutside(maze, at % width, Math.floor(at / width)))),
      )
    }),
  )
})

test('every shape is seen to be one from its cells alone, in a maze of any proportions', () => {
  for (const shape of [...SHAPE_NAMES, wordShape('I'), wordShape('Anna')]) {
    const least = leastSize(shape)
    for (const size of [least, { ...least, width: 200 }, { ...least, height: 100 }]) {
      expect(isShaped(randomPuzzle({ ...size, shape, generator: 'prim' }).maze)).toBe(true)
    }
  }
})

test('a filled maze, a drawing begun on one, and a maze with a border are no shapes', () => {
  const drawnOn = (length) => {
    const maze = new Maze(20, 20)
    for (let x = 2; x < 2 + length; x++) maze.setStateFor({ x, y: 9 }, 'OPEN')
    return maze
  }
  const bordered = parseText('#####\n#...#\n#.#.#\n#...#\n#####').maze
  expect([drawnOn(0), drawnOn(3), drawnOn(16), bordered].map(isShaped)).toEqual([false, false, false, false])
})
