import { CLOSED, Maze, type Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'

/** A puzzle as it travels and is stored. */
export interface PackedPuzzle extends Size {
  /** One bit a cell, row by row, lowest bit first; 1 is open. Browsers receive it as an ArrayBuffer. */
  readonly grid: Uint8Array
  readonly start: Position | null
  readonly goal: Position | null
}

export function packPuzzle(puzzle: Puzzle): PackedPuzzle {
  const { width, height, cells } = puzzle.maze
  const grid = new Uint8Array(Math.ceil(cells.length / 8))
  for (let index = 0; index < cells.length; index++) {
    grid[index >> 3] |= Number(cells[index] !== CLOSED) << (index & 7)
  }
  return { width, height, grid, start: puzzle.getExplorerPosition(), goal: puzzle.getGoal() }
}

/** Cells past the end of the grid are closed. */
export function unpackPuzzle({ width, height, grid, start, goal }: PackedPuzzle): Puzzle {
  const bits = new Uint8Array(grid)
  const cells = new Uint8Array(width * height)
  const packedCells = Math.min(cells.length, bits.length * 8)
  for (let index = 0; index < packedCells; index++) cells[index] = (bits[index >> 3] >> (index & 7)) & 1
  return Puzzle.of(new Maze(width, height, cells), start, goal)
}

export function blankPuzzle({ width, height }: Size): PackedPuzzle {
  return { width, height, grid: new Uint8Array(0), start: null, goal: null }
}
