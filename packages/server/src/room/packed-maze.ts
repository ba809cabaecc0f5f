import type { Puzzle } from '@mazemates/model/puzzle'
import { refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import {
  type MazeInPlay,
  type PackedPuzzle,
  packing,
  packPuzzle,
  type Unpack,
  unpacking,
  unpackPuzzle,
} from '@mazemates/protocol/packed-puzzle'
import { mazeInPlay, type RoomState } from '@mazemates/protocol/state'
import type { JobPool } from '../jobs/job-pool.ts'

export const NO_START = refuse('no-start', 'This maze has no start yet. Use Place Explorer first.')
export const NO_GOAL = refuse('no-goal', 'This maze has no goal yet. Use Place Goal first.')

// Every edit makes a new `MazeInPlay`, so an entry never goes stale.
const packed = new WeakMap<MazeInPlay, PackedPuzzle>()

/** Packs each version of a maze once, however many people join, solve or save it. */
export function packedMaze(maze: MazeInPlay): PackedPuzzle {
  const known = packed.get(maze) ?? packPuzzle(maze.puzzle)
  packed.set(maze, known)
  return known
}

/** Like `packedMaze`, but other rooms need not wait for a big maze. Call it in turn, so that the maze stays as it is. */
export async function packAhead(maze: MazeInPlay, jobs: JobPool): Promise<PackedPuzzle> {
  if (!packed.has(maze)) packed.set(maze, await jobs.runInSlices(packing(maze.puzzle)))
  return packedMaze(maze)
}

/** Unpacks the mazes that these events bring, while other rooms go on. Returns the `unpack` to apply them with, once. */
export async function unpackAhead(events: readonly RoomEvent[], jobs: JobPool): Promise<Unpack> {
  const ready = new Map<PackedPuzzle, Puzzle>()
  for (const event of events) {
    const maze = event.type === 'maze-replaced' ? event.maze : event.type === 'race-started' && event.round.maze
    if (maze) ready.set(maze, await jobs.runInSlices(unpacking(maze)))
  }
  return (maze) => {
    const puzzle = ready.get(maze) ?? unpackPuzzle(maze)
    // A built maze and a race maze must not share their cells.
    ready.delete(maze)
    return puzzle
  }
}

/** Call it once the event is applied. A maze that came packed need not be packed again. */
export function keepPacked(state: RoomState, event: RoomEvent): void {
  if (event.type === 'maze-replaced') packed.set(state.built, event.maze)
  if (event.type === 'race-started') packed.set(mazeInPlay(state), event.round.maze)
}
