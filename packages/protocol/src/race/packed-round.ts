import { type PackedPuzzle, unpackPuzzle } from '../packed-puzzle.ts'
import type { Round } from './state.ts'

export interface PackedRound extends Omit<Round, 'maze'> {
  readonly mazeId: number
  readonly maze: PackedPuzzle
}

export function unpackRound({ mazeId, maze, ...round }: PackedRound): Round {
  return { ...round, maze: { id: mazeId, puzzle: unpackPuzzle(maze) } }
}
