import { crc32, deflateSync } from 'node:zlib'
import { encode } from 'fast-png'
import { expect, test } from 'vitest'
import { notesOn, read } from '../../testing/files.ts'
import { importMaze, importPixels } from './import-maze.ts'

const MAZE = '#.#####/#.#...#/#.#.#.#/#...#.#/#####.#'
const WITH_ENDS = '#S#####/#.#...#/#.#.#.#/#...#.#/#####G#'
const COLORS = {
  '#': [0, 0, 0, 255],
  '.': [255, 255, 255, 255],
  ' ': [0, 0, 0, 0],
  S: [0, 200, 0, 255],
  G: [255, 0, 0, 255],
  b: [0, 0, 255, 255],
}

/** `edgeOf` gives the pixel at which each row and column of cells begins. */
function draw(maze, edgeOf = (cell) => cell, margin = 0) {
  const rows = maze.split('/')
  const width = edgeOf(rows[0].length) + 2 * margin
  const height = edgeOf(rows.length) + 2 * margin
  const data = new Uint8Array(width * height * 4).fill(255)
  rows.forEach((row, y) => {
    for (const [x, symbol] of [...row].entries()) {
      for (let top = edgeOf(y); top < edgeOf(y + 1); top++) {
        for (let left = edgeOf(x); left < edgeOf(x + 1); left++) {
          data.set(COLORS[symbol], ((top + margin) * width + left + margin) * 4)
        }
      }
    }
  })
  return { width, height, data }
}

function chunk(type, data = Buffer.alloc(0)) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  bytes.writeUInt32BE(data.length)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4)
  return bytes
}

function greyPng({ width, height, depth = 8, interlaced = 0 }, lines, ...extraChunks) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, 0, 0, 0, interlaced])
  header.writeUInt32BE(width, 0)
  header.writeUInt32BE(height, 4)
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')
  const data = chunk('IDAT', deflateSync(Buffer.from(lines)))
  return Buffer.concat([signature, chunk('IHDR', header), ...extraChunks, data, chunk('IEND')])
}

test.each([
  ['one pixel a cell', (cell) => cell, 0],
  ['five pixels a cell', (cell) => cell * 5, 0],
  ['a margin', (cell) => cell * 4, 7],
  ['a fractional scale', (cell) => Math.round(cell * 6.4), 0],
  ['thin walls and wide passages', (cell) => Math.ceil(cell / 2) * 2 + Math.floor(cell / 2) * 14, 0],
])('a picture with %s gives the maze, with its gaps as ends', (_, edgeOf, margin) => {
  expect(read(encode(draw(MAZE, edgeOf, margin)))).toBe(WITH_ENDS)
})

test('rounded corners do not make every pixel a cell', () => {
  const picture = draw(MAZE, (cell) => cell * 30)
  for (const [x, y] of [
    [60, 89],
    [89, 89],
    [120, 60],
    [149, 60],
  ])
    picture.data.set(COLORS['.'], (y * picture.width + x) * 4)
  expect(read(encode(picture))).toBe(WITH_ENDS)
})

test('a note gives the cell size, and the user can overrule it', () => {
  const file = encode(draw('#.', (cell) => cell * 2))
  expect(notesOn(file)).toEqual(['Took each cell as 2x2 pixels.'])
  expect(read(file, { cellSize: 1 })).toBe('##../##..')
})

test('it asks for the cell size when the bands share none', () => {
  expect(read(encode(draw('#.#/.#.', (cell) => [0, 5, 12, 30][cell])))).toContain('how many pixels wide a cell is')
})

test('green is the start, red the goal, and what is see-through is floor', () => {
  expect(read(encode(draw('G #/#.S')))).toBe('G.#/#.S')
})

test('a coloured trail is floor, but colour is the wall where nothing is dark', () => {
  expect(read(encode(draw('#bb/.#b')))).toBe('#../.#.')
  expect(read(encode(draw('b../.bb')))).toBe('#../.##')
})

test('one bit a pixel, sixteen bits and interlacing all read alike', () => {
  expect(read(greyPng({ width: 3, height: 2, depth: 1 }, [0, 0b0110_0000, 0, 0b1010_0000]))).toBe('#../.#.')
  expect(read(greyPng({ width: 2, height: 1, depth: 16 }, [0, 0, 255, 255, 0]))).toBe('#.')
  expect(read(encode(draw(MAZE), { interlace: 'Adam7' }))).toBe(WITH_ENDS)
})

test('a picture over 40 million pixels is refused by its header alone', () => {
  expect(read(greyPng({ width: 8000, height: 5001 }, []).subarray(0, 33))).toContain('the limit is 40 million pixels')
})

test('data that is longer or shorter than the header says is refused', () => {
  expect(read(greyPng({ width: 2, height: 1 }, Buffer.alloc(20_000_000)))).toContain('damaged')
  expect(read(greyPng({ width: 2, height: 1 }, [0, 0]))).toContain('damaged')
})

test('a colour profile is never inflated', () => {
  const profile = chunk('iCCP', Buffer.from('name\0\0not zlib data'))
  expect(read(greyPng({ width: 2, height: 1 }, [0, 0, 255], profile))).toBe('#.')
})

test('decoded pixels read as their PNG does', () => {
  const picture = draw(MAZE, (cell) => cell * 5)
  expect(importPixels(picture)).toEqual(importMaze(encode(picture)))
  expect(importPixels({ ...picture, height: 1 })).toMatchObject({ code: 'unreadable' })
})
