import { describe, expect, test } from 'vitest'
import { bytesOf, notesOn, read } from '../../../testing/files.ts'
import { importMaze } from '../import-maze.ts'

const MAZE = '#######/#.....#/###.#.#/#...#.#/#######'
const WITH_ENDS = '#######/#S....#/###.#.#/#G..#.#/#######'
const LIST = ['0 0 1 0 1 1', '0 1 1 0 1 1', '1 0 0 1 1 0', '1 1 1 0 0 0', '2 0 0 1 1 1', '2 1 1 1 0 0']

test.each([
  ['dots in its open slots', '+---+---+---+/| S .   .   |/+---+ . + . +/| G .   |   |/+---+---+---+', WITH_ENDS],
  ['a drawn trail', '+---+---+---+/| S****     |/+---+ * +   +/| G****x|   |/+---+---+---+', WITH_ENDS],
  ['arrows', '+--+--+--+/|S> v    |/+--+  +  +/|G  < |  |/+--+--+--+', WITH_ENDS],
  ['dots for posts', '.--.--.--./|        |/.--.  .  ./|     |  |/.--.--.--.', MAZE],
  ['spaces round its dashes', '+ - + - + - +/|           |/+ - +   +   +/|       |   |/+ - + - + - +', MAZE],
  ['no posts', ' - - - /|S . .|/ -     /|G .|.|/ - - - ', WITH_ENDS],
  ['box characters', '┌───────────┐/│ S         │/├───╴   ╷   │/│ G     │   │/└───────┴───┘', WITH_ENDS],
  ['box characters, a line a row', '┌─────┐/├─╴ ╷ │/└───┴─┘', MAZE],
  ['underscores', ' _ _ _/|_    |/|_ _|_|', MAZE],
  ['two underscores a square', '__________/|__      |/|_____|__|', MAZE],
  ['a list of walls', LIST.join('/'), MAZE],
  [
    'dots for posts and in its slots',
    '.---.---.---./| S .   .   |/.---. . . . ./| G .   |   |/.---.---.---.',
    WITH_ENDS,
  ],
  ['stars for posts', '*--*--*--*/|  :  :  |/*--*  *  */|  :  |  |/*--*--*--*', MAZE],
  ['quotes round its lines', '"+-+-+-+",/"|     |",/"+-+ + +",/"|   | |",/"+-+-+-+"', MAZE],
  ['a list of walls and its ends', `${LIST.join('/# next/')}/start 0 1/goal 0 0`, WITH_ENDS],
])('a thin-walled maze with %s is read as squares', (_, lines, maze) => {
  const file = lines.replaceAll('/', '\n')
  expect([read(file), read(`${file}\n\nBy Ada\n`)]).toEqual([maze, maze])
  expect(importMaze(bytesOf(file)).isThinWalled).toBe(true)
})

test('a line of squares without a wall may be empty', () => {
  expect(read('+--+--+\n\n+  +--+\n|     |\n+--+--+')).toBe('#####/S...G/#.###/#...#/#####')
})

test('the first dashes may come far down', () => {
  expect(read(`${'+  +\n|  |\n'.repeat(6)}+--+`)).toBe(`${'#.#/'.repeat(12)}###`)
})

test('a note names what is drawn between the walls', () => {
  expect(notesOn('+-+-+\n|S.G|\n+-+-+')).toEqual(['Took "." between the walls as floor.'])
})

test('a legend says what an unknown symbol in a square is', () => {
  const file = '+---+---+\n| m   G |\n+---+---+'
  expect(importMaze(bytesOf(file)).marks).toContainEqual({ mark: 'm', count: 1, role: null })
  expect(read(file, { legend: { m: 'start' } })).toBe('#####/#S.G#/#####')
})

test('posts that are not evenly spaced are cells, whose roles the user can give', () => {
  const file = '+-+---+--+\n|S|   | G|\n|   |    |\n+---+----+'
  expect(importMaze(bytesOf(file)).marks).toContainEqual(expect.objectContaining({ mark: '+' }))
  expect(read(file, { legend: { '+': 'wall', '-': 'wall', '|': 'wall' } })).toBe(
    '##########/#S#...#.G#/#...#....#/##########',
  )
})

describe('a list of walls', () => {
  const list = Array.from({ length: 12 }, (_, at) => `${at >> 2} ${at & 3} 1 1 1 1`)

  test.each([
    ['1 1 1 1 1', 'Line 6: "1 1 1 1 1" is not a square\'s x and y'],
    ['1 0 1 1 1 1', 'Line 6: square 1 0 is already on line 5.'],
    ['1 1 0 1 1 1', 'Line 7: square 1 2 has a wall to its south, but line 6 has none there.'],
    ['1 1 1 1 0 1', 'Line 6: square 1 1 has no wall to its south, but line 5 has one there.'],
    ['', 'Line 12: the list of walls ends without square 1 1.'],
  ])('with the line %j is refused', (line, message) => {
    expect(read(list.with(5, line).join('\n'))).toContain(message)
  })

  test('is not taken from a matrix of six columns', () => {
    expect(read('0 0 0 0 0 0\n0 1 0 0 0 0\n1 0 0 0 0 0\n1 1 0 0 0 0', { wall: 1 })).toBe('....../.#..../#...../##....')
    expect(read('2 0 0 1 1 1\n1 0 1 0 0 1\n0 0 0 0 1 1\n1 3 1 1 1 1', { wall: 1 })).toBe('S..###/#.#..#/....##/#G####')
  })
})
