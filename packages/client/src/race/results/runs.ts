import { Direction } from '@mazemates/model/direction'
import type { Maze } from '@mazemates/model/maze'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { Run } from '@mazemates/model/race/review'
import { FLOOR_MS, type Pose, stepMsOnto } from '@mazemates/model/step'
import type { Placing } from '@mazemates/protocol/race/state'
import type { Board } from '../../board/board.ts'

/** A finished race, and the board to show it on. */
export interface PastRace {
  readonly board: Board
  readonly puzzle: Puzzle
  /** Winner first. */
  readonly placings: readonly Placing[]
  /** One for each placing, in the same order. */
  readonly runs: readonly Run[]
}

/**
 * A racer's pose and the cells reached so far, as the replay shows them at `time`. As in the live race, the pose changes
 * when a step begins, and the board glides the racer there. Every step is shown `FLOOR_MS` after it began, so that
 * at time 0 everyone is on the start.
 */
export function runAt(maze: Maze, { cells, times }: Run, time: number): Pose & { cells: readonly number[] } {
  const beganAt = (step: number): number => times[step] - stepMsOnto(maze, cells[step])
  const place = cells.findLastIndex((_, step) => step === 0 || beganAt(step) + FLOOR_MS <= time)
  const position = maze.positionOf(cells[place])
  const heading = place === 0 ? 'SOUTH' : Direction.between(maze.positionOf(cells[place - 1]), position)
  return { cells: cells.slice(0, times[place] > time ? place : place + 1), position, heading }
}
