import type { LayerName } from '@mazemates/model/layers'
import { Maze, type Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'

/** A puzzle's own arrays as plain data, which can pass between threads. */
export interface PlainPuzzle extends Size {
  readonly cells: Uint8Array
  readonly layers: readonly [LayerName, Uint8Array][]
  readonly isOpenField: boolean
  readonly start: Position | null
  readonly goal: Position | null
}

export function plainOf(puzzle: Puzzle): PlainPuzzle {
  const { width, height, cells, layers, isOpenField } = puzzle.maze
  const ends = { start: puzzle.getExplorerPosition(), goal: puzzle.getGoal() }
  return { width, height, cells, layers: layers.all(), isOpenField, ...ends }
}

export function puzzleFrom({ width, height, cells, layers, isOpenField, start, goal }: PlainPuzzle): Puzzle {
  const maze = new Maze(width, height, cells)
  maze.isOpenField = isOpenField
  for (const [layer, bytes] of layers) maze.layers.replace(layer, bytes)
  return Puzzle.of(maze, start, goal)
}

export const packingJobs = {
  pack: (plain: PlainPuzzle): PackedPuzzle => packPuzzle(puzzleFrom(plain)),
  unpack: (packed: PackedPuzzle): PlainPuzzle => plainOf(unpackPuzzle(packed)),
}
