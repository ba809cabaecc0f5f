import { MAX_COST } from './terrain.ts'

/** Every layer that a maze can have, with the greatest value that a cell can hold in it. */
export const LAYERS = {
  /** What it costs to step onto the cell. */
  cost: { maxValue: MAX_COST },
} as const

export type LayerName = keyof typeof LAYERS
export const LAYER_NAMES = Object.keys(LAYERS) as readonly LayerName[]

/** One cell's value in one layer. The cell is an index. */
export type LayerValue = readonly [layer: LayerName, cell: number, value: number]

/** What a maze holds beside its walls: in each layer, one byte a cell. A cell that has no value reads as 0. */
export class Layers {
  private readonly cellCount: number
  private readonly bytes = new Map<LayerName, Uint8Array>()

  constructor(cellCount: number) {
    this.cellCount = cellCount
  }

  /** How many layers take up memory. */
  get count(): number {
    return this.bytes.size
  }

  get(layer: LayerName, cell: number): number {
    return this.bytes.get(layer)?.[cell] ?? 0
  }

  /** A layer takes no memory until its first value is set. */
  set(layer: LayerName, cell: number, value: number): void {
    if (value !== 0 && !this.bytes.has(layer)) this.bytes.set(layer, new Uint8Array(this.cellCount))
    const bytes = this.bytes.get(layer)
    if (bytes) bytes[cell] = value
  }

  /** The layer's own bytes, row by row, or null while it has none. Do not change them. */
  bytesOf(layer: LayerName): Uint8Array | null {
    return this.bytes.get(layer) ?? null
  }

  /** The values that this cell has, in every layer. */
  valuesAt(cell: number): LayerValue[] {
    return [...this.bytes].flatMap(([layer, bytes]): LayerValue[] => (bytes[cell] ? [[layer, cell, bytes[cell]]] : []))
  }

  clearAt(cell: number): void {
    for (const bytes of this.bytes.values()) bytes[cell] = 0
  }

  /** The layers in which some cell has a value, each with its bytes, row by row. */
  inUse(): [LayerName, Uint8Array][] {
    return [...this.bytes].filter(([, bytes]) => bytes.some(Boolean))
  }

  /** Takes these bytes as the whole layer, without copying them. */
  replace(layer: LayerName, bytes: Uint8Array): void {
    this.bytes.set(layer, bytes)
  }
}
