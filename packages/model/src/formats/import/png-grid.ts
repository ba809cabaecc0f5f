import { LIGHT, type Picture } from './png-pixels.ts'

/** The part of a picture that holds the maze. `right` and `bottom` lie just outside it. */
export interface Frame {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** Where to sample the picture: the pixel column in the middle of each column of cells, and likewise for rows. */
export interface PixelGrid {
  readonly columns: readonly number[]
  readonly rows: readonly number[]
  readonly notes: readonly string[]
}

export function wholeOf({ width, height }: Picture): Frame {
  return { left: 0, top: 0, right: width, bottom: height }
}

/** The frame of the outer wall, if a blank margin surrounds it. As floor, a margin would be a way round the maze. */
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
export function evenGrid(frame: Frame, across: number, down: number): PixelGrid {
  const middles = (from: number, to: number, count: number): number[] =>
    Array.from({ length: count }, (_, cell) => from + Math.floor(((cell + 0.5) * (to - from)) / count))
  return { columns: middles(frame.left, frame.right, across), rows: middles(frame.top, frame.bottom, down), notes: [] }
}

/** The thickness of each band of identical pixel columns, and of identical pixel rows. */
export interface Bands {
  readonly across: readonly number[]
  readonly down: readonly number[]
}

/** With `soft`, only the peaks of change count as edges, since smoothing spreads each over several pixels. */
export function findBands(
  { width, shades }: Picture,
  { left, top, right, bottom }: Frame,
  soft: boolean = false,
): Bands {
  const columnChanges = new Uint32Array(right - left)
  const rowChanges = new Uint32Array(bottom - top)
  for (let y = top; y < bottom; y++) {
    for (let x = left, index = y * width + left; x < right; x++, index++) {
      if (x > left && shades[index] !== shades[index - 1]) columnChanges[x - left]++
      if (y > top && shades[index] !== shades[index - width]) rowChanges[y - top]++
    }
  }
  const toBands = (changes: Uint32Array): number[] => {
    const most = changes.reduce((a, b) => Math.max(a, b))
    const isPeak = (change: number, at: number): boolean =>
      change * 8 > most && change > changes[at - 1] && change >= (changes[at + 1] ?? 0)
    const bands = [0]
    for (const [at, change] of changes.entries()) {
      if (soft ? isPeak(change, at) : change > 0) bands.push(0)
      bands[bands.length - 1]++
    }
    return bands
  }
  return { across: toBands(columnChanges), down: toBands(rowChanges) }
}

/** Fewer bands than this along a side show no pattern. */
const ENOUGH_BANDS = 5

/** Works out the cells from where the picture changes. Returns null if the changes are ambiguous. */
export function findGrid(frame: Frame, bands: Bands): PixelGrid | null {
  const { across, down } = bands
  const all = [...across, ...down]
  if (all.length === 2) return across[0] === 1 || down[0] === 1 ? evenGrid(frame, across[0], down[0]) : null
  if (hasThinWalls(across) && hasThinWalls(down)) {
    const note = `Took each ${across[0]}-pixel wall and each ${across[1]}-pixel passage as one cell.`
    return cut(frame, bands, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, [note])
  }
  const mayBeStretched = Math.min(across.length, down.length) >= ENOUGH_BANDS
  const [wide, high] = (mayBeStretched ? [across, down] : [all, all]).map((side) => side.reduce(greatestCommonDivisor))
  if (wide * high === 1 && !all.includes(1)) return findResizedGrid(frame, bands, 2)
  const isPlain = wide * high === 1 && all.filter((band) => band > 1).length * 4 < all.length
  return cut(frame, bands, wide, high, isPlain ? [] : [`Took each cell as ${wide}x${high} pixels.`])
}

/** Works out the cells of a resized picture, whose cells can differ in size by a pixel. */
export function findResizedGrid(frame: Frame, bands: Bands, smallestCell: number): PixelGrid | null {
  const all = [...bands.across, ...bands.down]
  const thinnest = all.reduce((a, b) => Math.min(a, b))
  if (thinnest < smallestCell || Math.min(bands.across.length, bands.down.length) < ENOUGH_BANDS) return null
  const singles = all.filter((band) => band <= thinnest * 1.5)
  const size = singles.reduce((sum, band) => sum + band) / singles.length
  const fits = all.every((band) => Math.abs(band - Math.round(band / size) * size) <= Math.max(1, size / 5))
  return fits ? cut(frame, bands, size, size, [`Took each cell as about ${size.toFixed(1)} pixels wide.`]) : null
}

function cut(frame: Frame, { across, down }: Bands, wide: number, high: number, notes: string[]): PixelGrid {
  return { columns: middlesOf(across, frame.left, wide), rows: middlesOf(down, frame.top, high), notes }
}

/** Wall, passage, wall…, with passages at least three times as wide as walls. */
function hasThinWalls(bands: readonly number[]): boolean {
  if (bands.length < ENOUGH_BANDS || bands.length % 2 === 0 || bands[1] < 3 * bands[0]) return false
  return bands.every((band, index) => Math.abs(band - bands[index % 2]) <= (bands[1] > 5 ? 1 : 0))
}

/** The middle pixel of each cell along one side. Every band counts as at least one cell. */
function middlesOf(bands: readonly number[], from: number, cellSize: number): number[] {
  const middles: number[] = []
  let edge = from
  for (const band of bands) {
    const count = Math.max(1, Math.round(band / cellSize))
    for (let cell = 0; cell < count; cell++) middles.push(edge + Math.floor(((cell + 0.5) * band) / count))
    edge += band
  }
  return middles
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b)
}
