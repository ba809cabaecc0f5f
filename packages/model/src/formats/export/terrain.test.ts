import fc from 'fast-check'
import { convertIndexedToRgb, decode, encode } from 'fast-png'
import { expect, test } from 'vitest'
import { Puzzle } from '../../puzzle.ts'
import { notesOn, read } from '../../testing/files.ts'
import { importMaze } from '../import/import-maze.ts'
import { parseText, toText } from '../text.ts'
import { exportMaze } from './export-maze.ts'

const exportText = (puzzle, format, options) => new TextDecoder().decode(exportMaze(puzzle, format, options))
const contentsOf = (puzzle) => [toText(puzzle), toText(Puzzle.of(puzzle.maze)), puzzle.maze.isOpenField]

const side = fc.integer({ min: 1, max: 5 })
const puzzles = fc
  .tuple(side, side, fc.constantFrom('#.23456789', '#..23', '.23', '2.', '49'))
  .chain(([width, height, symbols]) => {
    const row = fc.string({ unit: fc.constantFrom(...symbols), minLength: width, maxLength: width })
    const end = fc.option(fc.nat(width * height - 1), { freq: 3 })
    return fc.tuple(fc.array(row, { minLength: height, maxLength: height }), end, end, fc.boolean())
  })
  .map(([rows, start, goal, isOpenField]) => {
    const { maze } = parseText(rows.join('\n'))
    maze.isOpenField = isOpenField
    const at = (index) => (index === null ? null : maze.positionOf(index))
    return Puzzle.of(maze, at(start), at(goal))
  })
  .filter(({ maze }) => maze.hasTerrain())
const titles = fc.constantFrom('', '42', 'S99G', '1 = wall', 'Goal costs 7', 'Open field')

test.each(['txt', 'json', 'csv', 'png', 'svg'])('a %s export keeps every cost, even under the ends', (format) => {
  fc.assert(
    fc.property(puzzles, titles, (puzzle, title) => {
      const result = importMaze(exportMaze(puzzle, format, { title }))
      expect(result).toMatchObject({ ok: true, title: title || null, notes: [] })
      expect(contentsOf(result.puzzle)).toEqual(contentsOf(puzzle))
    }),
    { numRuns: 150 },
  )
})

test('text and CSV say that digits are costs, and what the goal hides', () => {
  const puzzle = parseText('S9\n#G\n.2')
  puzzle.maze.setCostFor({ x: 1, y: 1 }, 4)
  expect(exportText(puzzle, 'txt')).toBe('Digits are costs\nGoal costs 4\nS9\n#G\n.2\n')
  expect(exportText(puzzle, 'csv')).toBe('"# Digits are costs"\r\n"# Goal costs 4"\r\nS,9\r\n#,G\r\n1,2\r\n')
})

test('a CSV keeps its title and costs when a spreadsheet has saved it again', () => {
  const result = importMaze(new TextEncoder().encode('# Title: Bog,\n# Digits are costs,\n# Goal costs 4,\nS,G\n2,3\n'))
  expect([result.title, toText(Puzzle.of(result.puzzle.maze))]).toEqual(['Bog', '.4\n23'])
})

test('JSON is version 2 only with terrain or an open field', () => {
  const field = parseText('S.G')
  field.maze.isOpenField = true
  const versionOf = (puzzle) => JSON.parse(exportText(puzzle, 'json')).version
  expect([parseText('S.G'), parseText('S2G'), field].map(versionOf)).toEqual([1, 2, 2])
  expect(importMaze(exportMaze(field, 'json')).puzzle.maze.isOpenField).toBe(true)
})

test('a picture that an editor saved again keeps its walls and ends, and its terrain is floor', () => {
  const picture = decode(exportMaze(parseText('S2345\n#.#.#\n6789G'), 'png'))
  const edited = { width: picture.width, height: picture.height, data: convertIndexedToRgb(picture), channels: 3 }
  expect(read(encode(edited))).toBe('S..../#.#.#/....G')
  expect(notesOn(encode({ ...edited, text: picture.text }))).toEqual([
    expect.stringContaining('terrain as plain floor'),
  ])
})

test('each cost has a shape of its own in a picture, whatever its colour', () => {
  const shapes = [...'23456789'].map((cost) => {
    const { data } = decode(exportMaze(parseText(cost), 'png'))
    return data.map((color) => Number(color === data[0])).join('')
  })
  expect(new Set(shapes).size).toBe(8)
})

test.each(['svg', 'html'])('an %s export has digits, a key and a cheapest trail', (format) => {
  const file = exportText(parseText('S89G\n.##.\n....'), format, { solution: true })
  expect(file).toContain('<text x="15 25" y="7">89</text>')
  expect(file).toMatch(/>8<.*>Water<.*>9</)
  expect(file).toContain('points="0.5,0.5 0.5,2.5 3.5,2.5 3.5,0.5"')
})
