import { describe, expect, test } from 'vitest'
import { bytesOf, notesOn, read, SAMPLE_MAZE, SAMPLES } from '../../../testing/files.ts'
import { importMaze } from '../import-maze.ts'

const MAZE = 'S.55./.#9#./22.3G'
const TEXT = 'S.55.\n.#9#.\n22.3G\n'
const CSV = 'S,1,5,5,1\n1,#,9,#,1\n2,2,1,3,G\n'

describe.each(['', 'Digits are costs\n'])('under the label %j, a grid of costs', (label) => {
  test.each([
    ['as our text', TEXT],
    ['as digits alone', CSV.replaceAll(',', '')],
    ...[',', ';', '\t', '|', ' ', ', '].map((between) => [
      `with ${JSON.stringify(between)}`,
      CSV.replaceAll(',', between),
    ]),
    ['with Windows line ends', CSV.replaceAll('\n', '\r\n')],
    ['in lower case', TEXT.toLowerCase()],
    ['with quotes, empty columns and empty rows', `,,,,,,\n${CSV.replace(/[^,\n]/g, '"$&"').replaceAll('\n', ',,\n')}`],
    ['with decimals', CSV.replace(/\d/g, '$&.0')],
    ['with a title', `Map 2\n${TEXT}`],
    ['with its size above', `5 3\n${TEXT}`],
    ['with its size in two fields', `3,5\n${CSV}`],
    ['with column numbers', `0,1,2,3,4\n${CSV}`],
    ['with column names', `col1,col2,col3,col4,col5\n${CSV}`],
  ])('is read %s', (_, file) => {
    expect(read(label + file)).toBe(MAZE)
  })

  test.each([
    ['S,1,5\n1,12,9\n2,2,G', 'column 2 holds "12". A cell is a wall (#)'],
    ['S,-1,-1\n1,4,9\n2,2,7\n1,1,G', 'column 2 holds "-1"'],
    ['S,1,5\n1,,9\n2,2,G', 'column 2 is empty'],
    ['S.4\n. 4\n4.G', 'column 2 is a space'],
    ['116\n13813\n21365\n36949', 'this row has 3 cells'],
    ['1163\n1081\n2136', ': this row has a 0, which is not a cost'],
  ])('is refused as %j', (file, message) => {
    expect(read(label + file)).toContain(message)
  })
})

test.each(['digits are costs.', '# Digits are costs,,,', '"# DIGITS ARE COSTS";;', '\ufeff  Digits  are costs'])(
  'the line %j settles that 2 and 3 are costs',
  (label) => {
    expect(read(`${label}\n2,.,#\n.,.,3`)).toBe('2.#/..3')
  },
)

test('a title does not settle it', () => {
  expect(read('Title: Digits are costs\n2,.,#\n.,.,3')).toBe('S.#/..G')
})

test('a row of costs with an end in it is not taken for a title', () => {
  expect(read('S99G\n.##.\n....')).toBe('S99G/.##./....')
  expect(notesOn('S99G\n.##.\n....')).toEqual(['Took the digits as costs.'])
})

test('it asks where 2 and 3 could be costs or ends, but not if letters mark the ends', () => {
  expect(importMaze(bytesOf('2,1,1\n1,#,3'))).toMatchObject({ code: 'which-wall', mayBeCosts: true })
  expect(read('2,1,1\n1,#,3', { wall: 0 })).toBe('S../.#G')
  expect(read('2,1,1\n1,#,3', { costs: true })).toBe('2../.#3')
  expect(read('S,1,G\n1,#,3')).toBe('S.G/.#3')
})

test.each([
  [SAMPLES.zeroWalls, SAMPLE_MAZE, '#####/#2..#/###.#/#3..#/#####'],
  ['1234\nS..G', 'S..G', '.234/S..G'],
])('%j makes sense without costs, so it has none unless the user says so', (file, plain, withCosts) => {
  expect([read(file), read(file, { costs: true })]).toEqual([plain, withCosts])
  expect(importMaze(bytesOf(file)).mayBeCosts).toBe(true)
})

test.each(['cs50', 'pacman', 'micromouse', 'commas'])('asking for costs changes nothing in a file like %s', (kind) => {
  expect(read(SAMPLES[kind], { costs: true })).toBe(SAMPLE_MAZE)
})

test('a stray digit among zeros and ones is a typo, unless the user says that it is a cost', () => {
  const file = '1 = wall\nS,0,1\n0,7,G'
  expect(importMaze(bytesOf(file))).toMatchObject({ code: 'unreadable', mayBeCosts: true })
  expect(read(file, { costs: true })).toBe('S.#/.7G')
})

test('a size above the rows does not make them costs', () => {
  expect(read('2\nS,1,#\n#,1,G')).toBe(
    "Line 2: the rows from here on have no clear outer wall. This file doesn't say whether 0 or 1 is the wall.",
  )
})

test('a note warns of a first row that may only number the columns', () => {
  expect(notesOn(`1,2,3,4,5\n${CSV}`)).toContain('Took line 1 as costs. If it only numbers the columns, remove it.')
})

test('a grid of costs with no wall is an open field', () => {
  const isOpenField = (file) => importMaze(bytesOf(file)).puzzle.maze.isOpenField
  expect(['147\n951', '147\n9#1'].map(isOpenField)).toEqual([true, false])
})

test('of several goals, the cheapest to reach is taken', () => {
  expect(read('G9S..G')).toBe('.9S..G')
})

test.each([
  ['"version": 1, "rows": ["4"]', 'Costs need "version": 2.'],
  ['"version": 2, "rows": ["0"]', 'Row 1 has "0"'],
  ['"version": 2, "rows": ["4"], "open": "yes"', '"open" must be true or false.'],
])('JSON with %s is refused', (fields, message) => {
  expect(read(`{"format": "mazemates", "width": 1, "height": 1, ${fields}}`)).toContain(message)
})
