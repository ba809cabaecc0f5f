import { distancesFrom } from '@mazemates/model/analysis/distances'
import type { Position } from '@mazemates/model/position'
import { countWasted } from '@mazemates/model/race/review'
import { type PackedPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'

interface RunMeasures {
  readonly shortest: number
  readonly left: readonly number[]
  readonly wasted: readonly number[]
}

export const raceJobs = {
  /** The fewest steps to the goal from the start, or -1 where there is no way. */
  stepsToGoal({ maze }: { maze: PackedPuzzle }): number {
    const grid = unpackPuzzle(maze).maze
    return distancesFrom(grid, maze.goal as Position)[grid.indexOf(maze.start as Position)]
  },

  /** Each run is the cells that a racer stood on. */
  measureRuns({ maze, runs }: { maze: PackedPuzzle; runs: readonly (readonly number[])[] }): RunMeasures {
    const grid = unpackPuzzle(maze).maze
    const toGoal = distancesFrom(grid, maze.goal as Position)
    return {
      shortest: toGoal[grid.indexOf(maze.start as Position)],
      left: runs.map((cells) => toGoal[cells[cells.length - 1]]),
      wasted: runs.map((cells) => countWasted(cells, toGoal)),
    }
  },
}
