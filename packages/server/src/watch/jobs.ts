import { summarizeCarving } from '@mazemates/model/playback/recording'
import { nextVisit } from '@mazemates/model/playback/step-log'
import type { Position } from '@mazemates/model/position'
import { runSearch, SEARCHES, type SearchName, type SearchOptions } from '@mazemates/model/search/searches'
import { type Summary, summarizeSearch } from '@mazemates/model/search/summary'
import { type PackedPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'

interface Problem {
  readonly maze: PackedPuzzle
  readonly start: Position
  readonly goal: Position
}

export const watchJobs = {
  summarizeSearches({ maze, start, goal, searches }: Problem & { searches: readonly SearchOptions[] }): Summary[] {
    const puzzle = unpackPuzzle(maze)
    return searches.map((options) => summarizeSearch(puzzle.maze, start, goal, options))
  },

  summarizeCarving,

  nextVisit(input: Problem & { search: SearchName; step: number }): { step: number; cell: Position } | null {
    const { start, goal, search, step } = input
    const { maze } = unpackPuzzle(input.maze)
    const { state } = runSearch(maze, start, goal, { search })
    const visit = nextVisit(state.log.view(), SEARCHES[search].pseudocode, step)
    return visit && { step: visit.step, cell: maze.positionOf(visit.cell) }
  },
}
