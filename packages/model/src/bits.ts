/** For each value of four bits, its four cells as one word. */
const FOUR_CELLS = new Uint32Array(Uint8Array.from({ length: 64 }, (_, n) => ((n >> 2) >> (n % 4)) & 1).buffer)

/** Packs a byte a cell into a bit a cell, lowest bit first. The bit is 1 unless the cell is closed. */
export function packCells(cells: Uint8Array): Uint8Array {
  const bits = new Uint8Array(Math.ceil(cells.length / 8))
  for (let cell = 0; cell < cells.length; cell++) bits[cell >> 3] |= Number(cells[cell] !== 0) << (cell % 8)
  return bits
}

/** The reverse of `packCells`. Cells past the last bit are closed. It writes whole words, since other rooms wait for it. */
export function unpackCells(bits: Uint8Array, count: number): Uint8Array {
  const words = new Uint32Array(2 * Math.ceil(count / 8))
  for (let byte = 0; byte < Math.min(bits.length, words.length / 2); byte++) {
    words[2 * byte] = FOUR_CELLS[bits[byte] & 15]
    words[2 * byte + 1] = FOUR_CELLS[bits[byte] >> 4]
  }
  return new Uint8Array(words.buffer, 0, count)
}
