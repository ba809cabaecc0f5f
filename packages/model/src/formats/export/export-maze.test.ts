import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Maze } from '../../maze.ts'
import { Puzzle } from '../../puzzle.ts'
import { importMaze } from '../import/import-maze.ts'
import { tidyTitle } from '../labels.ts'
import { parseText, toText } from '../text.ts'
import { exportMaze } from './export-maze.ts'

const exportText = (puzzle, format, options) => new TextDecoder().decode(exportMaze(puzzle, format, options))

const side = fc.integer({ min: 1, max: 6 })
const puzzles = fc
  .tuple(side, side, fc.integer({ min: 1, max: 3 }), fc.array(fc.nat(1), { minLength: 36, maxLength: 36 }))
  .chain(([across, down, thickness, blocks]) => {
    const width = across * thickness
    const cells = Uint8Array.from({ length: width * down * thickness }, (_, index) => {
      return blocks[Math.floor(index / width / thickness) * 6 + Math.floor((index % width) / thickness)]
    })
    const maze = new Maze(width, down * thickness, cells)
    const end = fc.option(fc.nat(cells.length - 1), { freq: 3 })
    const at = (index) => (index === null ? null : maze.positionOf(index))
    return fc.tuple(end, end).map(([start, goal]) => Puzzle.of(maze, at(start), at(goal)))
  })
const titles = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string(),
  fc.constantFrom(
    '#S.G#',
    '1,0,1',
    '0 = wall',
    'a\n###',
    '[[1],[0]]',
    '=1+1',
    'No start or goal',
    'Goal on the start',
    '迷路 🐭',
  ),
)
const CORNER_CASES = [
  ...['#', '.', 'S', 'G', 'SG', 'S\nG', '#S.G#', '#\n.\nS', '####\n####', '....\n....', '##..\n##..'],
  '#.###\n#...#\n###.#',
  '.....\n.###.\n.#.#.\n.###.\n.....',
].map((rows) => [parseText(rows), ''])

test.each(['txt', 'json', 'csv', 'png', 'svg'])('a %s export imports as the same maze, ends and title', (format) => {
  fc.assert(
    fc.property(puzzles, titles, (puzzle, title) => {
      const result = importMaze(exportMaze(puzzle, format, { title }))
      expect(result).toMatchObject({ ok: true, title: tidyTitle(title) || null, notes: [] })
      expect(toText(result.puzzle)).toBe(toText(puzzle))
      expect(result.puzzle.getGoal()).toEqual(puzzle.getGoal())
    }),
    { examples: CORNER_CASES, numRuns: 400 },
  )
})

test.each(['txt', 'json', 'csv', 'png', 'svg'])('%s keeps a start and a goal that share a cell', (format) => {
  const puzzle = parseText('S.')
  puzzle.placeGoal({ x: 0, y: 0 })
  const copy = importMaze(exportMaze(puzzle, format)).puzzle
  expect([copy.getExplorerPosition(), copy.getGoal()]).toEqual([puzzle.getGoal(), puzzle.getGoal()])
})

test('text without a title is only the rows', () => {
  expect(exportText(parseText('S#\n.G'), 'txt')).toBe('S#\n.G\n')
})

test('a title is one quoted comment in CSV, so no cell holds a formula', () => {
  expect(exportText(parseText('S#\n.G'), 'csv', { title: '=1+1",\n@x' })).toBe(
    '"# Title: =1+1"", @x"\r\n# 1 = wall\r\nS,1\r\n0,G\r\n',
  )
})

test('a CSV with a title begins with a byte-order mark, so that Excel keeps its accents', () => {
  const opening = (options) => [...exportMaze(parseText('S#G'), 'csv', options).subarray(0, 3)]
  expect(opening({ title: 'Zoë' })).toEqual([0xef, 0xbb, 0xbf])
  expect(opening({})).toEqual([...new TextEncoder().encode('# 1')])
})

describe.each(['svg', 'html'])('an %s export', (format) => {
  const puzzle = parseText(`
    S..
    ##.
    G..
  `)

  test('shows markup in a title as text', () => {
    const file = exportText(puzzle, format, { title: '</title><script>&\u0000' })
    expect(file).toContain('&#60;/title&#62;&#60;script&#62;&#38;<')
    expect(file).not.toContain('<script')
  })

  test('draws the walls, and the trail only when asked', () => {
    expect(exportText(puzzle, format)).toContain(format === 'svg' ? 'd="M0 1h2v1H0z"' : 'M-0.5 1.5h2')
    expect(exportText(puzzle, format)).not.toContain('polyline')
    expect(exportText(puzzle, format, { solution: true })).toContain('points="0.5,0.5 2.5,0.5 2.5,2.5 0.5,2.5"')
  })
})

test('the printed solution says when there is none', () => {
  expect(exportText(parseText('S#G'), 'html', { solution: true })).toContain('No trail leads from S to G.')
})
