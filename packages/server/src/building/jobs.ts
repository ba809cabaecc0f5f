import type { CarveOptions } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { type Recarving, type Rectangle, recarve } from '@mazemates/model/generators/recarve'
import { Maze, type Size } from '@mazemates/model/maze'
import { Puzzle } from '@mazemates/model/puzzle'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'

export const buildJobs = {
  randomize(options: CarveOptions): PackedPuzzle {
    return packPuzzle(randomPuzzle(options))
  },

  recarve({ maze, area, seed }: { maze: PackedPuzzle; area: Rectangle; seed: number }): Recarving {
    return recarve(unpackPuzzle(maze), area, seed)
  },

  /** Keeps the cells and ends that fit, from the top left. New cells are closed. */
  resize({ maze, width, height }: Size & { maze: PackedPuzzle }): PackedPuzzle {
    const old = unpackPuzzle(maze).maze
    const cells = new Uint8Array(width * height)
    const rowLength = Math.min(width, old.width)
    for (let y = 0; y < Math.min(height, old.height); y++) {
      cells.set(old.cells.subarray(y * old.width, y * old.width + rowLength), y * width)
    }
    return packPuzzle(Puzzle.of(new Maze(width, height, cells), maze.start, maze.goal))
  },
}
