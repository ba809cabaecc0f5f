import { type PackedPuzzle, packPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { MazeInPlay } from '@mazemates/protocol/state'

// Every edit makes a new `MazeInPlay`, so an entry never goes stale.
const packed = new WeakMap<MazeInPlay, PackedPuzzle>()

/** Packs each version of a maze once, however many join, solve or save it. */
export function packedMaze(maze: MazeInPlay): PackedPuzzle {
  const known = packed.get(maze) ?? packPuzzle(maze.puzzle)
  packed.set(maze, known)
  return known
}

export function rememberPacked(maze: MazeInPlay, asPacked: PackedPuzzle): void {
  packed.set(maze, asPacked)
}
