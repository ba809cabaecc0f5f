import { Maze, type Size } from '@mazemates/model/maze'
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
  const { width, height } = puzzle.maze
  return { width, height, grid: puzzle.maze.toBits(), start: puzzle.getExplorerPosition(), goal: puzzle.getGoal() }
}

/** Cells past the end of the grid are closed. */
export function unpackPuzzle({ width, height, grid, start, goal }: PackedPuzzle): Puzzle {
  const bits = grid instanceof Uint8Array ? grid : new Uint8Array(grid)
  return Puzzle.of(Maze.fromBits({ width, height }, bits), start, goal)
}

export function blankPuzzle({ width, height }: Size): PackedPuzzle {
  return { width, height, grid: new Uint8Array(0), start: null, goal: null }
}
