import type { CarveOptions } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { type Recarving, type Rectangle, recarve } from '@mazemates/model/generators/recarve'
import type { Size } from '@mazemates/model/maze'
import { Puzzle } from '@mazemates/model/puzzle'
import type { Thumbnail } from '@mazemates/protocol/building/version'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { thumbnailOf } from './thumbnail.ts'

export const buildJobs = {
  randomize(options: CarveOptions): PackedPuzzle {
    return packPuzzle(randomPuzzle(options))
  },

  recarve({ maze, area, seed }: { maze: PackedPuzzle; area: Rectangle; seed: number }): Recarving {
    return recarve(unpackPuzzle(maze), area, seed)
  },

  /** Unpacking a client's maze and packing it again drops any stray bytes, and an end that lies in a wall. */
  tidy({ maze }: { maze: PackedPuzzle }): { maze: PackedPuzzle; thumbnail: Thumbnail } {
    const puzzle = unpackPuzzle(maze)
    return { maze: packPuzzle(puzzle), thumbnail: thumbnailOf(puzzle.maze) }
  },

  /** Keeps the cells and ends that fit. */
  resize({ maze, ...size }: Size & { maze: PackedPuzzle }): PackedPuzzle {
    return packPuzzle(Puzzle.of(unpackPuzzle(maze).maze.resized(size), maze.start, maze.goal))
  },
}
