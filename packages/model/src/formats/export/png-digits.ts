const WIDTH = 3
const HEIGHT = 5
const FIRST_DIGIT = 2
const GLYPHS = [
  '### ### #.# ### ### ### ### ###',
  '..# ..# #.# #.. #.. ..# #.# #.#',
  '### .## ### ### ### ..# ### ###',
  '#.. ..# ..# ..# #.# ..# #.# ..#',
  '### ### ..# ### ### ..# ### ###',
].map((row) => row.split(' '))

/** The pixels that draw a digit from 2 to 9 in the middle of a cell. None if it would touch the cell's edge. */
export function pixelsOfDigit(digit: number, cellSize: number): { x: number; y: number }[] {
  const scale = Math.floor(cellSize / (HEIGHT + 2))
  const left = Math.floor((cellSize - WIDTH * scale) / 2)
  const top = Math.floor((cellSize - HEIGHT * scale) / 2)
  const pixels = []
  for (let y = 0; y < HEIGHT * scale; y++) {
    const row = GLYPHS[Math.floor(y / scale)][digit - FIRST_DIGIT]
    for (let x = 0; x < WIDTH * scale; x++) {
      if (row[Math.floor(x / scale)] === '#') pixels.push({ x: left + x, y: top + y })
    }
  }
  return pixels
}
