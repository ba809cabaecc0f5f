import { refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { type MazeInPlay, type PackedPuzzle, packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { mazeInPlay, type RoomState } from '@mazemates/protocol/state'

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

/** Call it once the event is applied. A maze that came packed need not be packed again. */
export function keepPacked(state: RoomState, event: RoomEvent): void {
  if (event.type === 'maze-replaced') packed.set(state.built, event.maze)
  if (event.type === 'race-started') packed.set(mazeInPlay(state), event.round.maze)
}
