import { readMazeLink } from '@mazemates/model/formats/link/maze-link'
import type { CarveOptions } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { type Recarving, recarve } from '@mazemates/model/generators/recarve'
import type { Size } from '@mazemates/model/maze'
import { Puzzle } from '@mazemates/model/puzzle'
import type { Rectangle } from '@mazemates/model/rectangle'
import { type Answer, refuse } from '@mazemates/protocol/answer'
import type { Thumbnail } from '@mazemates/protocol/building/version'
import { LIMITS } from '@mazemates/protocol/limits'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { titleSchema } from '@mazemates/protocol/schemas'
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

  readLink(link: string): Answer<{ maze: PackedPuzzle; title: string }> {
    const linked = readMazeLink(link)
    if (!linked.ok) return refuse('malformed', linked.message)
    const title = titleSchema.safeParse(linked.title?.slice(0, LIMITS.titleLength))
    return { ok: true, maze: packPuzzle(linked.puzzle), title: title.data ?? '' }
  },

  /** Keeps the cells and ends that fit. */
  resize({ maze, ...size }: Size & { maze: PackedPuzzle }): PackedPuzzle {
    return packPuzzle(Puzzle.of(unpackPuzzle(maze).maze.resized(size), maze.start, maze.goal))
  },
}
