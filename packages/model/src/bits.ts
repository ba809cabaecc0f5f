// Four cells are handled as one 32-bit word. A server packs and unpacks an edited maze on its main thread.

/** The lowest bit of each of a word's bytes. */
const LOW_BITS = 0x01010101
/** Multiplying by these moves those four bits side by side into the top byte, or back apart. */
const GATHER = 0x01020408
const SPREAD = 0x00204081

function wordsOf(cells: Uint8Array): DataView {
  return new DataView(cells.buffer, cells.byteOffset, cells.byteLength)
}

function gather(word: number): number {
  return Math.imul((word | (word >>> 1)) & LOW_BITS, GATHER) >>> 24
}

/** One bit a cell, lowest first: 1 unless it is closed. */
export function packCells(cells: Uint8Array): Uint8Array {
  const bits = new Uint8Array(Math.ceil(cells.length / 8))
  const words = wordsOf(cells)
  const whole = cells.length >> 3
  for (let byte = 0; byte < whole; byte++) {
    bits[byte] = gather(words.getInt32(8 * byte, true)) | (gather(words.getInt32(8 * byte + 4, true)) << 4)
  }
  for (let cell = 8 * whole; cell < cells.length; cell++) bits[whole] |= Math.sign(cells[cell]) << (cell & 7)
  return bits
}

/** Cells past the last bit are closed. */
export function bitAt(bits: Uint8Array, cell: number): number {
  return (bits[cell >> 3] >> (cell & 7)) & 1
}

/** Whether there is a bit for each cell, and none is set beyond them. */
export function fitsExactly(bits: Uint8Array, count: number): boolean {
  return bits.length === Math.ceil(count / 8) && bits[count >> 3] >> (count & 7) === 0
}

/** Cells past the last bit are closed here too. */
export function unpackCells(bits: Uint8Array, count: number): Uint8Array {
  const cells = new Uint8Array(count)
  const words = wordsOf(cells)
  const packed = Math.min(count, 8 * bits.length)
  const whole = packed >> 3
  for (let byte = 0; byte < whole; byte++) {
    words.setInt32(8 * byte, ((bits[byte] & 15) * SPREAD) & LOW_BITS, true)
    words.setInt32(8 * byte + 4, ((bits[byte] >> 4) * SPREAD) & LOW_BITS, true)
  }
  for (let cell = 8 * whole; cell < packed; cell++) cells[cell] = bitAt(bits, cell)
  return cells
}

/** How many cells have their lowest bit set, and how many the next. */
export function countLowBits(cells: Uint8Array): [ones: number, twos: number] {
  const words = wordsOf(cells)
  const whole = cells.length & ~3
  let ones = 0
  let twos = 0
  for (let cell = 0; cell < whole; cell += 4) {
    const word = words.getInt32(cell, true)
    // This product's top byte is the sum of all four.
    ones += Math.imul(word & LOW_BITS, LOW_BITS) >>> 24
    twos += Math.imul((word >>> 1) & LOW_BITS, LOW_BITS) >>> 24
  }
  for (let cell = whole; cell < cells.length; cell++) {
    ones += cells[cell] & 1
    twos += (cells[cell] >> 1) & 1
  }
  return [ones, twos]
}
