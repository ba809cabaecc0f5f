import { LAYER_NAMES, LAYERS, type LayerName } from '@mazemates/model/layers'
import { CLOSED, Maze, type Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'

const LONGEST_RUN = 255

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

function packLayer({ cells }: Maze, values: Uint8Array): Uint8Array {
  const runs: number[] = []
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === CLOSED) continue
    const count = runs.length - 2
    if (runs[count + 1] === values[cell] && runs[count] < LONGEST_RUN) runs[count]++
    else runs.push(1, values[cell])
  }
  return Uint8Array.from(runs)
}

function unpackLayer({ cells }: Maze, runs: Uint8Array, maxValue: number): Uint8Array {
  const values = new Uint8Array(cells.length)
  let cell = 0
  for (let run = 0; run + 1 < runs.length; run += 2) {
    for (let left = runs[run]; left > 0 && cell < cells.length; cell++) {
      if (cells[cell] === CLOSED) continue
      values[cell] = Math.min(runs[run + 1], maxValue)
      left--
    }
  }
  return values
}

export function packPuzzle(puzzle: Puzzle): PackedPuzzle {
  const { maze } = puzzle
  const layers = maze.layers.inUse().map(([layer, values]) => [layer, packLayer(maze, values)])
  return {
    width: maze.width,
    height: maze.height,
    grid: maze.toBits(),
    start: puzzle.getExplorerPosition(),
    goal: puzzle.getGoal(),
    ...(layers.length > 0 && { layers: Object.fromEntries(layers) }),
    ...(maze.isOpenField && { open: true }),
  }
}

/** Passes over a layer that this release does not know. */
export function unpackPuzzle({ width, height, grid, start, goal, layers, open }: PackedPuzzle): Puzzle {
  const maze = Maze.fromBits({ width, height }, new Uint8Array(grid))
  maze.isOpenField = open === true
  for (const layer of LAYER_NAMES) {
    const runs = layers?.[layer]
    if (runs) maze.layers.replace(layer, unpackLayer(maze, new Uint8Array(runs), LAYERS[layer].maxValue))
  }
  return Puzzle.of(maze, start, goal)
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
