import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distancesFrom, UNREACHABLE } from '../../analysis/distances.ts'
import { CORNERS, cornerCell, middleCell, turnsOf } from './arena.ts'
import { carveArena } from './carve-arena.ts'

const anyOptions = fc.record({ seed: fc.nat(), racerCount: fc.constantFrom(4, 35) })
const anyStyle = fc.record({ loops: fc.nat(4), isBraided: fc.boolean(), mud: fc.nat(4) })
const cellsOf = (maze) => [...maze.cells.keys()].map((cell) => maze.positionOf(cell))

test('an arena is the same after a quarter turn, walled round, with no 2x2 square', () => {
  fc.assert(
    fc.property(anyOptions, anyStyle, (options, style) => {
      const { maze } = carveArena(options, style)
      const look = (cell) => `${maze.getStateFor(cell)} ${maze.getCostFor(cell)}`
      const cells = cellsOf(maze)
      expect(maze.width).toBe(options.racerCount === 4 ? 19 : 23)
      expect(cells.map((cell) => look(turnsOf(maze, cell)[1]))).toEqual(cells.map(look))
      expect(cells.filter((cell) => maze.inRoom(cell) || (cell.y === 0 && maze.isPassable(cell.x, 0)))).toEqual([])
    }),
  )
})

test('every corner reaches the star, and every other corner without passing it', () => {
  fc.assert(
    fc.property(anyOptions, anyStyle, (options, style) => {
      const { maze } = carveArena(options, style)
      const cutOff = (from) => {
        const distances = distancesFrom(maze, from)
        return [...maze.cells.keys()].filter((cell) => maze.isPassableAt(cell) && distances[cell] === UNREACHABLE)
      }
      expect(cutOff(middleCell(maze))).toEqual([])
      maze.setStateFor(middleCell(maze), 'CLOSED')
      for (const corner of CORNERS) expect(cutOff(cornerCell(maze, corner))).toEqual([])
    }),
  )
})

test('a braided arena has no dead end', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const { maze } = carveArena(options, { isBraided: true })
      expect(cellsOf(maze).filter(({ x, y }) => maze.isPassable(x, y) && maze.numOpenNeighbors({ x, y }) < 2)).toEqual(
        [],
      )
    }),
  )
})
