import { distancesFrom } from '@mazemates/model/analysis/distances'
import type { Position } from '@mazemates/model/position'
import { type PackedPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'

export const raceJobs = {
  /** The fewest steps to the goal from each of these cells, or -1 where there is no way. */
  stepsToGoal({ maze, cells }: { maze: PackedPuzzle; cells: readonly Position[] }): number[] {
    const grid = unpackPuzzle(maze).maze
    const distances = distancesFrom(grid, maze.goal as Position)
    return cells.map((cell) => distances[grid.indexOf(cell)])
  },
}
