/** Packs a byte a cell into a bit a cell, lowest bit first. The bit is 1 unless the cell is closed. */
export function packCells(cells: Uint8Array): Uint8Array {
  const bits = new Uint8Array(Math.ceil(cells.length / 8))
  for (let cell = 0; cell < cells.length; cell++) bits[cell >> 3] |= Number(cells[cell] !== 0) << (cell % 8)
  return bits
}

/** The reverse of `packCells`. Cells past the last bit are closed. */
export function unpackCells(bits: Uint8Array, count: number): Uint8Array {
  const cells = new Uint8Array(count)
  const packed = Math.min(count, 8 * bits.length)
  for (let cell = 0; cell < packed; cell++) cells[cell] = (bits[cell >> 3] >> (cell % 8)) & 1
  return cells
}
