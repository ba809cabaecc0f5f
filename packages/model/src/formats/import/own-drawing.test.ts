import { expect, test } from 'vitest'
import { Maze } from '../../maze.ts'
import { Puzzle } from '../../puzzle.ts'
import { read } from '../../testing/files.ts'
import { exportMaze } from '../export/export-maze.ts'
import { parseText } from '../text.ts'
import { importMaze } from './import-maze.ts'
import { MAX_FILE_BYTES } from './reading.ts'

const drawingOf = (rows: string) => new TextDecoder().decode(exportMaze(parseText(rows), 'svg', { solution: true }))
const PLAIN = drawingOf('S..\n##.\nG..')

test.each(['S..\n##.\nG..', 'S.4\n##9\nG2.'])('a drawn trail is no part of the maze %j', (rows) => {
  expect(drawingOf(rows)).toContain('<polyline')
  expect(read(drawingOf(rows))).toBe(rows.replaceAll('\n', '/'))
})

test('line ends, indentation, a byte-order mark and an XML declaration change nothing', () => {
  const saved = `\ufeff<?xml version="1.0" encoding="UTF-8"?>\r\n${PLAIN.replaceAll('\n', '\r\n  ')}`
  expect(read(saved)).toBe('S../##./G..')
})

test('an edit in our own manner gives the edited maze', () => {
  expect(read(PLAIN.replace('M0 1h2v1H0z', 'M0 1h1v1H0z'))).toBe('S../#../G..')
})

test.each([
  ['a wall is added', PLAIN.replace('</svg>', '<rect x="2" y="1" width="1" height="1"/></svg>')],
  ['the walls are moved', PLAIN.replace('<path ', '<path transform="translate(1 0)" ')],
  ['a wall is made higher', PLAIN.replace('v1H0z', 'v2H0z')],
  ['the walls are hidden', PLAIN.replace('<path ', '<style>path{display:none}</style><path ')],
  ['the start is put in a wall', PLAIN.replace('translate(0.5 0.5)', 'translate(0.5 1.5)')],
  ['an editor has respelt it', PLAIN.replace('-0.5 -0.5', '-.5 -.5').replace('"0.24"', '".24"')],
  ['it is cut short', PLAIN.slice(0, PLAIN.indexOf('<g '))],
])('a drawing in which %s is refused, and not read as the old maze', (_, edited) => {
  expect(read(edited)).toContain('changed or cut short after Mazemates exported it')
})

test('a drawing of a big maze may be over the limit for other files', () => {
  const cells = new Uint8Array(2048 * 1000).map((_, cell) => cell % 2)
  const file = exportMaze(Puzzle.of(new Maze(2048, 1000, cells)), 'svg')
  expect(file.length).toBeGreaterThan(MAX_FILE_BYTES)
  expect(importMaze(file).puzzle.maze.cells.every((state, cell) => state === cells[cell])).toBe(true)
}, 60_000)
