import { distancesFrom } from '@mazemates/model/analysis/distances'
import type { Position } from '@mazemates/model/position'
import { type RacePuzzleOptions, racePuzzle } from '@mazemates/model/rounds/classic/race-puzzle'
import { sharesBeaten } from '@mazemates/model/rounds/ranking'
import type { Feat, RoundState, Run, RunsReview, Standing } from '@mazemates/model/rounds/round-kind'
import { ROUND_KINDS, type RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'

interface EndedRound extends Omit<RoundState, 'puzzle'> {
  readonly kind: RoundKindName
  readonly maze: PackedPuzzle
  /** In the order of the racers. Those of any extras follow. */
  readonly runs: readonly Run[]
  /** How long it lasted. */
  readonly time: number
}

export interface ScoredRound extends RunsReview {
  readonly standings: Standing[]
  /** By seat, from 0 to 1, for a match's points. */
  readonly shares: Map<number, number>
  readonly feats: Feat[]
}

export const raceJobs = {
  shapedRaceMaze(options: RacePuzzleOptions): PackedPuzzle {
    return packPuzzle(racePuzzle(options))
  },

  /** The fewest steps to the goal from the start, or -1 where there is no way. */
  stepsToGoal({ maze }: { maze: PackedPuzzle }): number {
    const grid = unpackPuzzle(maze).maze
    return distancesFrom(grid, maze.goal as Position)[grid.indexOf(maze.start as Position)]
  },

  scoreRound({ kind, maze, runs, ...ended }: EndedRound): ScoredRound {
    const rules = ROUND_KINDS[kind]
    const round = { ...ended, puzzle: unpackPuzzle(maze) }
    const positions = new Map(
      runs.map(({ seat, cells }) => [seat, round.puzzle.maze.positionOf(cells[cells.length - 1])]),
    )
    const standings = rules.rank({ ...round, positions })
    return {
      ...rules.review(round, runs.slice(0, round.racers.length)),
      standings,
      shares: rules.sharesOf?.(round, standings) ?? sharesBeaten(standings),
      feats: rules.featsOf?.(round, runs) ?? [],
    }
  },
}
