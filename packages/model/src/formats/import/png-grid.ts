import { LIGHT, type Picture } from './png-pixels.ts'

/** The part of a picture that holds the maze. `right` and `bottom` lie just outside it. */
export interface Frame {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** The pixel column through each column of cells, and likewise for rows. */
export interface Grid {
  readonly columns: readonly number[]
  readonly rows: readonly number[]
  readonly notes: readonly string[]
}

export function wholeOf({ width, height }: Picture): Frame {
  return { left: 0, top: 0, right: width, bottom: height }
}

/** The outer wall's frame, if blank paper lies all round it. Read as floor, that would be a way round the maze. */
export function insideMargin({ width, height, shades }: Picture): Frame | null {
  let [left, top, right, bottom] = [width, height, 0, 0]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (shades[y * width + x] === LIGHT) continue
      left = Math.min(left, x)
      right = Math.max(right, x + 1)
      top = Math.min(top, y)
      bottom = y + 1
    }
  }
  if (right === 0 || left === 0 || top === 0 || right === width || bottom === height) return null
  let blank = 0
  const count = (x: number, y: number): number => Number(shades[y * width + x] === LIGHT)
  for (let x = left; x < right; x++) blank += count(x, top) + count(x, bottom - 1)
  for (let y = top; y < bottom; y++) blank += count(left, y) + count(right - 1, y)
  const perimeter = 2 * (right - left + bottom - top)
  const hasFloor = shades.subarray(top * width, bottom * width).some((shade, index) => {
    return shade === LIGHT && index % width > left && index % width < right
  })
  return hasFloor && blank * 4 <= perimeter ? { left, top, right, bottom } : null
}

/** Cuts the frame into this many equal cells. */
export function evenGrid(frame: Frame, across: number, down: number): Grid {
  const middles = (from: number, to: number, count: number): number[] =>
    Array.from({ length: count }, (_, cell) => from + Math.floor(((cell + 0.5) * (to - from)) / count))
  return { columns: middles(frame.left, frame.right, across), rows: middles(frame.top, frame.bottom, down), notes: [] }
}

/** The thickness of each band of identical pixel columns, and of identical pixel rows. */
export interface Bands {
  readonly across: readonly number[]
  readonly down: readonly number[]
}

export function findBands({ width, shades }: Picture, { left, top, right, bottom }: Frame): Bands {
  const columnChanges = new Uint8Array(right - left)
  const rowChanges = new Uint8Array(bottom - top)
  for (let y = top; y < bottom; y++) {
    for (let x = left, index = y * width + left; x < right; x++, index++) {
      if (x > left && shades[index] !== shades[index - 1]) columnChanges[x - left] = 1
      if (y > top && shades[index] !== shades[index - width]) rowChanges[y - top] = 1
    }
  }
  const toBands = (changes: Uint8Array): number[] => {
    const bands = [0]
    for (const change of changes) {
      if (change) bands.push(0)
      bands[bands.length - 1]++
    }
    return bands
  }
  return { across: toBands(columnChanges), down: toBands(rowChanges) }
}

/** Works out the cells from where the picture changes. Null where that doesn't settle them. */
export function findGrid(frame: Frame, { across, down }: Bands): Grid | null {
  const bands = [...across, ...down]
  if (bands.length === 2) return across[0] === 1 || down[0] === 1 ? evenGrid(frame, across[0], down[0]) : null
  const cut = (cellsIn: (band: number) => number, note: string | null): Grid => ({
    columns: middlesOf(across, frame.left, cellsIn),
    rows: middlesOf(down, frame.top, cellsIn),
    notes: note ? [note] : [],
  })
  if (hasThinWalls(across) && hasThinWalls(down)) {
    return cut(() => 1, `Took each ${across[0]}-pixel wall and each ${across[1]}-pixel passage as one cell.`)
  }
  const common = bands.reduce(greatestCommonDivisor)
  const thinnest = bands.reduce((a, b) => Math.min(a, b))
  if (common > 1) return cut((band) => band / common, `Took ${common}x${common} pixels as one cell.`)
  if (thinnest === 1) return cut((band) => band, null)

  // A resized picture's cells differ by a pixel.
  const singles = bands.filter((band) => band <= thinnest + 1)
  const size = singles.reduce((sum, band) => sum + band) / singles.length
  const cellsIn = (band: number): number => Math.round(band / size)
  const fits = bands.every((band) => Math.abs(band - cellsIn(band) * size) <= 1)
  if (thinnest < 3 || across.length < 5 || down.length < 5 || !fits) return null
  return cut(cellsIn, `Took about ${size.toFixed(1)} pixels as a cell's side.`)
}

/** Wall, passage, wall…, with passages at least three times as wide as walls. */
function hasThinWalls(bands: readonly number[]): boolean {
  if (bands.length < 5 || bands.length % 2 === 0 || bands[1] < 3 * bands[0]) return false
  return bands.every((band, index) => Math.abs(band - bands[index % 2]) <= (bands[1] > 5 ? 1 : 0))
}

function middlesOf(bands: readonly number[], from: number, cellsIn: (band: number) => number): number[] {
  const middles: number[] = []
  let edge = from
  for (const band of bands) {
    for (let cell = cellsIn(band); cell > 0; cell--) middles.push(edge + (band >> 1))
    edge += band
  }
  return middles
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b)
}
