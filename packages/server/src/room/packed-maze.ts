import type { Size } from '@mazemates/model/maze'
import { refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { type MazeInPlay, type PackedPuzzle, packPuzzle, withUnpacked } from '@mazemates/protocol/packed-puzzle'
import { mazeInPlay, type RoomState } from '@mazemates/protocol/state'
import type { JobPool } from '../jobs/job-pool.ts'
import { plainOf, puzzleFrom } from './jobs.ts'

export const NO_START = refuse('no-start', 'This maze has no start yet. Use Place Explorer first.')
export const NO_GOAL = refuse('no-goal', 'This maze has no goal yet. Use Place Goal first.')

/** Up to here, packing or unpacking takes a millisecond or two. */
const QUICK_CELLS = 400 * 400

const isQuick = ({ width, height }: Size): boolean => width * height <= QUICK_CELLS

// Every edit makes a new `MazeInPlay`, so an entry never goes stale.
const packed = new WeakMap<MazeInPlay, PackedPuzzle>()

/** Packs each version of a maze once, however many people join, solve or save it. */
export function packedMaze(maze: MazeInPlay): PackedPuzzle {
  const known = packed.get(maze) ?? packPuzzle(maze.puzzle)
  packed.set(maze, known)
  return known
}

/** Like `packedMaze`, but a big maze is packed in a worker, so that other rooms need not wait. Call it in turn. */
export async function packAhead(maze: MazeInPlay, jobs: JobPool): Promise<PackedPuzzle> {
  const size = maze.puzzle.maze
  if (!packed.has(maze) && !isQuick(size)) packed.set(maze, await jobs.run('pack', plainOf(maze.puzzle), size))
  return packedMaze(maze)
}

/** The same maze, for an event. A big one is unpacked in a worker now, so that applying the event is quick. */
export async function unpackAhead(maze: PackedPuzzle, jobs: JobPool): Promise<PackedPuzzle> {
  return isQuick(maze) ? maze : withUnpacked(maze, puzzleFrom(await jobs.run('unpack', maze, maze)))
}

/** Call it once the event is applied. A maze that came packed need not be packed again. */
export function keepPacked(state: RoomState, event: RoomEvent): void {
  if (event.type === 'maze-replaced') packed.set(state.built, event.maze)
  if (event.type === 'race-started') packed.set(mazeInPlay(state), event.round.maze)
}
