import { Direction } from '@mazemates/model/direction'
import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Run } from '@mazemates/model/race/review'
import { FLOOR_MS, stepMsOnto } from '@mazemates/model/step'

interface Moment {
  /** The cells so far, the last being where the racer stands. */
  readonly cells: readonly number[]
  readonly position: Position
  readonly heading: Direction
}

/**
 * A run as the replay shows it at `time`. As in the live race, a racer moves onto a cell when the step begins, and waits
 * there while the step lasts. Every step is shown `FLOOR_MS` after it began, so that at time 0 all are on the start.
 */
export function runAt(maze: Maze, { cells, times }: Run, time: number): Moment {
  const beganAt = (step: number): number => times[step] - stepMsOnto(maze, cells[step])
  const place = cells.findLastIndex((_, step) => step === 0 || beganAt(step) + FLOOR_MS <= time)
  const position = maze.positionOf(cells[place])
  const heading = place === 0 ? 'SOUTH' : Direction.between(maze.positionOf(cells[place - 1]), position)
  return { cells: cells.slice(0, place + 1), position, heading }
}

/** A shortest trail from the run's start. Where there are several it keeps to the run, which then looks no worse than it was. */
export function shortestBeside(maze: Maze, { cells }: Run, stepsToGoal: (cell: number) => number): number[] {
  const walked = new Set(cells)
  const trail = [cells[0]]
  for (let left = stepsToGoal(cells[0]) - 1; left >= 0; left--) {
    const nearer = maze.exitsOf(trail[trail.length - 1]).filter((exit) => stepsToGoal(exit) === left)
    trail.push(nearer.find((exit) => walked.has(exit)) ?? nearer[0])
  }
  return trail
}
