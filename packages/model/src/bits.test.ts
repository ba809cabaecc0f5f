import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packCells, unpackCells } from './bits.ts'

// A view that starts at an odd place in its buffer, as one that came off the network may.
const anyCells = fc
  .uint8Array({ minLength: 1, maxLength: 70, size: 'max' })
  .map((bytes) => bytes.map((byte) => (byte % 3 === 0 ? 0 : byte)).subarray(1))

test('the first cell is the lowest bit, and a visited cell packs as open', () => {
  expect([...packCells(Uint8Array.of(1, 0, 0, 0, 0, 2, 1, 0, 0, 2))]).toEqual([0b01100001, 0b10])
})

test('any cells come back from their bits, without the marks', () => {
  fc.assert(
    fc.property(anyCells, (cells) => {
      expect(unpackCells(packCells(cells), new Uint8Array(cells.length))).toEqual(cells.map(Math.sign))
    }),
  )
})

test('missing bits are closed cells, and spare ones are ignored', () => {
  expect(unpackCells(Uint8Array.of(255), new Uint8Array(11)).join('')).toBe('11111111000')
  expect(unpackCells(Uint8Array.of(255, 255), new Uint8Array(3)).join('')).toBe('111')
})
