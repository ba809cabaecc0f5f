import type { Position } from '@mazemates/model/position'
import { runSearch, type SearchOptions } from '@mazemates/model/search/searches'
import { type PackedPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'

export const watchJobs = {
  solve(input: SearchOptions & { maze: PackedPuzzle; start: Position; goal: Position }): {
    steps: number | null
    visited: number
  } {
    const { trail, visited } = runSearch(unpackPuzzle(input.maze).maze, input.start, input.goal, input)
    return { steps: trail?.steps ?? null, visited }
  },
}
