import { Maze } from '@mazemates/model/maze'
import { ANY_MOVES } from '@mazemates/model/move'
import { Puzzle } from '@mazemates/model/puzzle'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatLink, parseLink } from './links.ts'
import { decodeMoves, encodeMove } from './moves.ts'
import { packPuzzle, unpackPuzzle } from './packed-puzzle.ts'
import { SEAT_IDS } from './people/seat.ts'
import { SLICE_CELLS } from './slices.ts'

test('every seat and move is two characters that JSON leaves alone, and reads back', () => {
  const moves = Array.from({ length: SEAT_IDS }, (_, seat) => ANY_MOVES.map((move) => [seat, move] as const)).flat()
  const packet = moves.map(([seat, move]) => encodeMove(seat, move)).join('')
  expect(Buffer.byteLength(JSON.stringify(packet))).toBe(2 * moves.length + 2)
  const read: unknown[] = []
  decodeMoves(packet, (seat, move) => read.push([seat, move]))
  expect(read).toEqual(moves)
})

test('moves are spelt as released programs read them', () => {
  expect(ANY_MOVES.map((move) => encodeMove(0, move)).join(' ')).toBe("## #$ #% #& #' #( #)")
  expect([encodeMove(7, 'EAST'), encodeMove(100, 'WEST')]).toEqual(['#]', '+o'])
})

test('a packed puzzle is one bit a cell, and unpacks as the same puzzle', () => {
  const side = fc.integer({ min: 1, max: 20 })
  fc.assert(
    fc.property(side, side, fc.infiniteStream(fc.nat(1)), (width, height, bits) => {
      const maze = new Maze(width, height, Uint8Array.from(bits.take(width * height)))
      const puzzle = Puzzle.of(maze, { x: 0, y: 0 }, { x: width - 1, y: height - 1 })
      const packed = packPuzzle(puzzle)
      expect(packed.grid).toHaveLength(Math.ceil((width * height) / 8))
      expect(unpackPuzzle(packed)).toEqual(puzzle)
    }),
  )
})

test('a layer unpacks as it was, and a maze without one is packed without the field', () => {
  const cell = fc.tuple(fc.boolean(), fc.constantFrom(0, 0, 0, 4, 9))
  const patches = fc.array(fc.tuple(cell, fc.constantFrom(1, 2, 255, 256, 600)), { minLength: 1, maxLength: 3 })
  fc.assert(
    fc.property(patches, (runs) => {
      const row = runs.flatMap(([cell, length]) => Array(length).fill(cell))
      const maze = new Maze(
        row.length,
        1,
        Uint8Array.from(row, ([open]) => Number(open)),
      )
      for (const [index, [open, cost]] of row.entries()) if (open) maze.layers.set('cost', index, cost)
      const packed = packPuzzle(Puzzle.of(maze))
      expect(unpackPuzzle(packed).maze.layers.inUse()).toEqual(maze.layers.inUse())
      expect('layers' in packed).toBe(row.some(([open, cost]) => open && cost))
    }),
  )
})

test('runs go on through walls and from one slice into the next, and end at 255 cells', () => {
  const [width, height] = [501, 301]
  const cells = Uint8Array.from({ length: width * height }, (_, cell) => Number(cell % 3 > 0))
  const maze = new Maze(width, height, cells)
  const costs = cells.map((open, cell) => (cell < 3 * 255 * 100 ? 4 : 9) * open)
  maze.layers.replace('cost', costs)
  const packed = packPuzzle(Puzzle.of(maze))

  expect(cells.length).toBeGreaterThan(2 * SLICE_CELLS)
  expect(packed.grid.join()).toBe(maze.toBits().join())
  // There are 51,000 open cells of the first cost, and 49,534 of the second.
  expect(packed.layers?.cost?.join()).toBe(`${'255,4,'.repeat(200)}${'255,9,'.repeat(194)}64,9`)
  const again = unpackPuzzle(packed).maze
  expect([again.count('OPEN'), again.count('CLOSED')]).toEqual([100_534, 50_267])
  expect(again.cells.join('')).toBe(cells.join(''))
  expect(again.layers.bytesOf('cost')?.join('')).toBe(costs.join(''))
})

test('any bytes unpack as a layer whose values are in range and on open cells only', () => {
  const plain = packPuzzle(Puzzle.of(new Maze(4, 1, Uint8Array.of(1, 0, 1, 1))))
  fc.assert(
    fc.property(fc.uint8Array(), (cost) => {
      const { maze } = unpackPuzzle({ ...plain, layers: { cost } })
      expect(maze.layers.valuesAt(1)).toEqual([])
      expect(Math.max(...[0, 2, 3].map((cell) => maze.costOf(cell)))).toBeLessThanOrEqual(9)
    }),
  )
})

test('a link reads back under a sub-path, and with what chat apps add to it', () => {
  const link = { base: 'https://school.example/maze/', id: 'abc123', key: 'secret' }
  expect(parseLink(formatLink(link))).toEqual(link)
  expect(parseLink(' https://school.example/maze/r/abc123/?from=chat#secret\n')).toEqual(link)
  expect(parseLink('https://school.example/maze/')).toBeNull()
})
