import { packCells } from '@mazemates/model/bits'
import { LAYER_NAMES, LAYERS, type LayerName } from '@mazemates/model/layers'
import { Maze, type Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import { RunReader, RunWriter } from './layer-runs.ts'
import { atOnce, eachSlice, type Sliced } from './slices.ts'

/** A puzzle as it is sent. Browsers receive each of its byte arrays as an ArrayBuffer. */
export interface PackedPuzzle extends Size {
  /** One bit a cell, row by row, lowest bit first; 1 is open. Cells past its end are closed. */
  readonly grid: Uint8Array
  readonly start: Position | null
  readonly goal: Position | null
  /** For each layer in use, the values of the open cells in order, as pairs of bytes: a count, and a value. */
  readonly layers?: Partial<Record<LayerName, Uint8Array>>
  /** Set in an open field. */
  readonly open?: boolean
}

/** A puzzle that people can walk in. Its explorer is the start. */
export interface MazeInPlay {
  /** Built mazes count up from 1, and race mazes down from -1. */
  readonly id: number
  readonly puzzle: Puzzle
}

export type Unpack = (packed: PackedPuzzle) => Puzzle

/** The puzzle must not change until this is done. */
export function* packing(puzzle: Puzzle): Sliced<PackedPuzzle> {
  const { width, height, cells, layers, isOpenField } = puzzle.maze
  const grid = new Uint8Array(Math.ceil(cells.length / 8))
  yield* eachSlice(cells.length, (from, to) => grid.set(packCells(cells.subarray(from, to)), from / 8))
  const packedLayers: [LayerName, Uint8Array][] = []
  for (const [layer, values] of layers.inUse()) {
    const writer = new RunWriter()
    yield* eachSlice(cells.length, (from, to) => writer.write(cells.subarray(from, to), values.subarray(from, to)))
    packedLayers.push([layer, writer.finish()])
  }
  return {
    width,
    height,
    grid,
    start: puzzle.getExplorerPosition(),
    goal: puzzle.getGoal(),
    ...(packedLayers.length > 0 && { layers: Object.fromEntries(packedLayers) }),
    ...(isOpenField && { open: true }),
  }
}

/** Passes over a layer that this release does not know. */
export function* unpacking({ width, height, grid, start, goal, layers, open }: PackedPuzzle): Sliced<Puzzle> {
  const maze = new Maze(width, height)
  const { cells } = maze
  const bits = new Uint8Array(grid)
  yield* eachSlice(Math.min(cells.length, 8 * bits.length), (from, to) => maze.openByBits(bits, from, to))
  maze.isOpenField = open === true
  for (const layer of LAYER_NAMES) {
    const runs = layers?.[layer]
    if (!runs) continue
    const reader = new RunReader(new Uint8Array(runs), LAYERS[layer].maxValue)
    const values = new Uint8Array(cells.length)
    yield* eachSlice(cells.length, (from, to) => reader.read(cells.subarray(from, to), values.subarray(from, to)))
    maze.layers.replace(layer, values)
  }
  return Puzzle.of(maze, start, goal)
}

export function packPuzzle(puzzle: Puzzle): PackedPuzzle {
  return atOnce(packing(puzzle))
}

export function unpackPuzzle(packed: PackedPuzzle): Puzzle {
  return atOnce(unpacking(packed))
}

export function bytesOfPacked({ grid, layers = {} }: PackedPuzzle): number {
  return Object.values(layers).reduce((sum, runs) => sum + runs.length, grid.length)
}

export function blankPuzzle({ width, height }: Size): PackedPuzzle {
  return { width, height, grid: new Uint8Array(0), start: null, goal: null }
}

/** An open field with no wall. `withEnds` puts the start and the goal on its middle row, some way in from each side. */
export function emptyField({ width, height }: Size, withEnds: boolean): PackedPuzzle {
  const grid = new Uint8Array(Math.ceil((width * height) / 8)).fill(0xff)
  grid[grid.length - 1] >>= 8 * grid.length - width * height
  const x = Math.floor(width / 6)
  const y = Math.floor(height / 2)
  const ends = withEnds ? { start: { x, y }, goal: { x: width - 1 - x, y } } : { start: null, goal: null }
  return { width, height, grid, ...ends, open: true }
}
