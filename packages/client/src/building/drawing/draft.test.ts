import { Maze } from '@mazemates/model/maze'
import { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import { LIMITS } from '@mazemates/protocol/limits'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { areaDraft, brushDraft, lineDraft } from './draft.ts'
import { lineBetween } from './shapes.ts'

const anyCell = fc.record({ x: fc.nat(59), y: fc.nat(59) })

function picture(cells, width, height) {
  const rows = Array.from({ length: height }, () => Array(width).fill('#'))
  for (const { x, y } of cells) rows[y][x] = '.'
  return rows.map((row) => row.join(''))
}

test('a line between any two cells is a shortest walk, and the 2x2 rule allows all of it', () => {
  fc.assert(
    fc.property(anyCell, anyCell, (from, to) => {
      const cells = lineBetween(from, to)
      const puzzle = new Puzzle(60, 60)
      expect([cells[0], cells.at(-1), cells.length]).toEqual([from, to, Position.distance(from, to) + 1])
      expect(cells.slice(1).every((cell, at) => Position.isAdjacent(cell, cells[at]))).toBe(true)
      expect(cells.every((cell) => puzzle.clear(cell))).toBe(true)
    }),
  )
})

test('a slanting line climbs in even steps', () => {
  expect(picture(lineBetween({ x: 0, y: 0 }, { x: 8, y: 2 }), 9, 3)).toEqual(['...######', '##.....##', '######...'])
})

test('a brush names each cell once, and none outside the maze', () => {
  const draft = brushDraft(new Maze(4, 3), { tool: 'clear' }, { x: 2, y: 0 })
  const strokes = [
    { x: 9, y: 0 },
    { x: 9, y: 2 },
    { x: 1, y: 2 },
    { x: 3, y: 2 },
  ].map(draft)
  expect(picture(strokes.at(-1).cells, 4, 3)).toEqual(['##..', '####', '#...'])
  expect(strokes.at(-1).cells).toHaveLength(5)
})

test('a brush stops at the most cells that the server takes', () => {
  const draft = brushDraft(new Maze(2048, 2048), { tool: 'fill' }, { x: 0, y: 0 })
  const strokes = [1, 2, 3, 4, 5, 6].map((turn) => draft({ x: (turn % 2) * 2047, y: turn * 300 }))
  expect(strokes.at(-1).cells).toHaveLength(LIMITS.strokeCells)
})

test('a line and a rectangle forget where the pointer has been, and stop at the edge', () => {
  const line = lineDraft(new Maze(4, 3), { tool: 'clear' }, { x: 1, y: 1 })
  const area = areaDraft(new Maze(4, 3), { tool: 'fill' }, { x: 2, y: 1 })
  line({ x: 1, y: 2 })
  area({ x: 3, y: 0 })
  expect(picture(line({ x: 30, y: 1 }).cells, 4, 3)).toEqual(['####', '#...', '####'])
  expect(area({ x: -5, y: 9 }).area).toEqual({ x: 0, y: 1, width: 3, height: 2 })
})
