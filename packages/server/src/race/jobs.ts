import { distancesFrom } from '@mazemates/model/analysis/distances'
import type { Position } from '@mazemates/model/position'
import type { RoundState, RunsReview, Standing } from '@mazemates/model/rounds/round-kind'
import { ROUND_KINDS, type RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { type PackedPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'

interface EndedRound extends Omit<RoundState, 'puzzle'> {
  readonly kind: RoundKindName
  readonly maze: PackedPuzzle
  /** For each racer in turn, the cells that they stood on. */
  readonly runs: readonly (readonly number[])[]
}

export const raceJobs = {
  /** The fewest steps to the goal from the start, or -1 where there is no way. */
  stepsToGoal({ maze }: { maze: PackedPuzzle }): number {
    const grid = unpackPuzzle(maze).maze
    return distancesFrom(grid, maze.goal as Position)[grid.indexOf(maze.start as Position)]
  },

  scoreRound({ kind, maze, runs, ...round }: EndedRound): RunsReview & { standings: Standing[] } {
    const rules = ROUND_KINDS[kind]
    const puzzle = unpackPuzzle(maze)
    const ends = runs.map((cells) => puzzle.maze.positionOf(cells[cells.length - 1]))
    const positions = new Map(round.racers.map((seat, place) => [seat, ends[place]]))
    return { ...rules.review(puzzle, runs), standings: rules.rank({ ...round, puzzle }, positions) }
  },
}
