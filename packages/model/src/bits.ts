/** For each value of four bits, its four cells as one word, first cell lowest. */
const FOUR_CELLS = Uint32Array.from(
  { length: 16 },
  (_, n) => (n & 1) | ((n & 2) << 7) | ((n & 4) << 14) | ((n & 8) << 21),
)

/** The reverse of `FOUR_CELLS`: a bit for each byte of the word that is not 0. */
function bitsOfFour(word: number): number {
  // The sum carries into a byte's top bit if any lower one is set. The product moves the four results side by side.
  const ones = ((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101
  return Math.imul(ones, 0x01020408) >>> 24
}

/** Packs a byte a cell into a bit a cell, lowest bit first. The bit is 1 unless the cell is closed. */
export function packCells(cells: Uint8Array): Uint8Array {
  const bits = new Uint8Array(Math.ceil(cells.length / 8))
  const words = new DataView(cells.buffer, cells.byteOffset, cells.length)
  const inWords = cells.length - (cells.length % 4)
  for (let cell = inWords; cell < cells.length; cell++) bits[cell >> 3] |= Number(cells[cell] !== 0) << (cell % 8)
  for (let cell = 0; cell < inWords; cell += 4) bits[cell >> 3] |= bitsOfFour(words.getInt32(cell, true)) << (cell % 8)
  return bits
}

/** The reverse of `packCells`. It fills `cells` and returns them. Those past the last bit are left as they are. */
export function unpackCells(bits: Uint8Array, cells: Uint8Array): Uint8Array {
  const words = new DataView(cells.buffer, cells.byteOffset, cells.length)
  const count = Math.min(cells.length, 8 * bits.length)
  const inWords = count - (count % 4)
  for (let cell = inWords; cell < count; cell++) cells[cell] = (bits[cell >> 3] >> (cell % 8)) & 1
  for (let cell = 0; cell < inWords; cell += 4)
    words.setUint32(cell, FOUR_CELLS[(bits[cell >> 3] >> (cell % 8)) & 15], true)
  return cells
}
