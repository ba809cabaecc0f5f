import type { Size } from '@mazemates/model/maze'
import type { Rectangle } from '@mazemates/model/rectangle'

/** The side of a tile, in cells. A change repaints only its tile, so it costs the same in any maze. */
const TILE = 256

/** `values` has a byte for each cell. `colors` maps it to an `ImageData` pixel, with red in the lowest byte. */
export interface Layer {
  readonly values: Uint8Array
  readonly colors: Uint32Array
}

interface ShownLayer extends Layer {
  /** A copy of `values` from the last check, for finding the cells that were changed in place since. */
  readonly seen: Uint8Array
}

const row = new Uint32Array(TILE)
/** For each pixel in a row, the sums of the squares of its cells' red, green and blue. */
const sums = new Int32Array(3 * TILE)

/** Blends layers into one colour for each cell, and tracks which tiles have changed. */
export class CellColors {
  readonly tiles: Rectangle[] = []
  /** For each tile, a number that grows when it changes. */
  readonly versions: Uint32Array
  private layers: ShownLayer[] = []

  constructor(readonly size: Size) {
    for (let y = 0; y < size.height; y += TILE) {
      for (let x = 0; x < size.width; x += TILE) {
        this.tiles.push({ x, y, width: Math.min(TILE, size.width - x), height: Math.min(TILE, size.height - y) })
      }
    }
    this.versions = new Uint32Array(this.tiles.length)
  }

  /** The first layer must be opaque. Returns whether anything looks different. */
  setLayers(layers: readonly Layer[]): boolean {
    const before = this.layers
    const alike =
      layers.length === before.length &&
      layers.every(({ colors }, at) => colors.every((color, value) => color === before[at].colors[value]))
    this.layers = layers.map((layer, at) => ({ ...layer, seen: alike ? before[at].seen : layer.values.slice() }))
    let changed = false
    this.tiles.forEach((tile, at) => {
      if (alike && this.layers.filter((layer) => this.catchUp(layer, tile)).length === 0) return
      this.versions[at]++
      changed = true
    })
    return changed
  }

  /** Checks only these cells for changes. */
  touch(cells: Iterable<number>): void {
    const { width } = this.size
    const across = Math.ceil(width / TILE)
    for (const cell of cells) {
      let changed = false
      for (const { seen, values } of this.layers) {
        changed ||= seen[cell] !== values[cell]
        seen[cell] = values[cell]
      }
      if (changed) this.versions[Math.floor(cell / width / TILE) * across + Math.floor((cell % width) / TILE)]++
    }
  }

  /** Writes a tile's pixels. Each averages `shrink` by `shrink` cells, since picking one of them would cause moire. */
  paint(tile: Rectangle, shrink: number, pixels: Uint32Array): void {
    const across = Math.ceil(tile.width / shrink)
    for (let top = 0; top < tile.height; top += shrink) {
      const rows = Math.min(shrink, tile.height - top)
      const first = (tile.y + top) * this.size.width + tile.x
      if (shrink === 1) {
        this.blendRow(first, tile.width)
        pixels.set(row.subarray(0, across), top * across)
        continue
      }
      sums.fill(0)
      for (let y = 0; y < rows; y++) {
        this.blendRow(first + y * this.size.width, tile.width)
        addRow(tile.width, shrink)
      }
      for (let x = 0; x < across; x++) {
        pixels[(top / shrink) * across + x] = average(3 * x, Math.min(shrink, tile.width - x * shrink) * rows)
      }
    }
  }

  private blendRow(first: number, length: number): void {
    const { values, colors } = this.layers[0]
    for (let x = 0; x < length; x++) row[x] = colors[values[first + x]]
    for (let at = 1; at < this.layers.length; at++) {
      const { values, colors } = this.layers[at]
      for (let x = 0; x < length; x++) {
        const color = colors[values[first + x]]
        if (color !== 0) row[x] = color >>> 24 === 255 ? color : blend(row[x], color)
      }
    }
  }

  /** Updates `seen` within a tile, and returns whether it differed. Comparing four bytes at a time is faster. */
  private catchUp({ values, seen }: ShownLayer, tile: Rectangle): boolean {
    const now = new DataView(values.buffer, values.byteOffset)
    const then = new DataView(seen.buffer)
    let behind = false
    for (let y = tile.y; y < tile.y + tile.height; y++) {
      const first = y * this.size.width + tile.x
      const end = first + tile.width
      let cell = first
      while (cell + 4 <= end && now.getInt32(cell, true) === then.getInt32(cell, true)) cell += 4
      while (cell < end && values[cell] === seen[cell]) cell++
      if (cell === end) continue
      seen.set(values.subarray(first, end), first)
      behind = true
    }
    return behind
  }
}

function addRow(length: number, shrink: number): void {
  for (let x = 0, at = 0; x < length; at += 3) {
    let red = 0
    let green = 0
    let blue = 0
    for (const end = Math.min(length, x + shrink); x < end; x++) {
      const color = row[x]
      red += (color & 0xff) * (color & 0xff)
      green += ((color >>> 8) & 0xff) * ((color >>> 8) & 0xff)
      blue += ((color >>> 16) & 0xff) * ((color >>> 16) & 0xff)
    }
    sums[at] += red
    sums[at + 1] += green
    sums[at + 2] += blue
  }
}

/** Averages the squares of the channels, which approximates light. A plain average would look too dark. */
function average(at: number, cells: number): number {
  const red = Math.sqrt(sums[at] / cells)
  const green = Math.sqrt(sums[at + 1] / cells)
  const blue = Math.sqrt(sums[at + 2] / cells)
  return 0xff000000 | (blue << 16) | (green << 8) | red
}

function blend(under: number, over: number): number {
  const alpha = over >>> 24
  const redBlue = ((over & 0xff00ff) * alpha + (under & 0xff00ff) * (256 - alpha)) >>> 8
  const green = ((over & 0xff00) * alpha + (under & 0xff00) * (256 - alpha)) >>> 8
  return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00)
}
