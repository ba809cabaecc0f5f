import type { CarveOptions } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { type Recarving, type Rectangle, recarve } from '@mazemates/model/generators/recarve'
import type { Size } from '@mazemates/model/maze'
import { Puzzle } from '@mazemates/model/puzzle'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'

export const buildJobs = {
  randomize(options: CarveOptions): PackedPuzzle {
    return packPuzzle(randomPuzzle(options))
  },

  recarve({ maze, area, seed }: { maze: PackedPuzzle; area: Rectangle; seed: number }): Recarving {
    return recarve(unpackPuzzle(maze), area, seed)
  },

  /** Keeps the cells and ends that fit. */
  resize({ maze, ...size }: Size & { maze: PackedPuzzle }): PackedPuzzle {
    return packPuzzle(Puzzle.of(unpackPuzzle(maze).maze.resized(size), maze.start, maze.goal))
  },
}
