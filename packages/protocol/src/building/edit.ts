import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'

/** A change to a maze that the rules have already allowed. Cells are indices; an end that is left out stays. */
export interface Edit {
  readonly opened: readonly number[]
  readonly closed: readonly number[]
  readonly start?: Position | null
  readonly goal?: Position | null
}

export function isEmptyEdit({ opened, closed, start, goal }: Edit): boolean {
  return opened.length === 0 && closed.length === 0 && start === undefined && goal === undefined
}

/** The edit that would take this one back. Ask before applying it. */
export function reverseEdit(puzzle: Puzzle, edit: Edit): Edit {
  return {
    opened: edit.closed,
    closed: edit.opened,
    ...(edit.start !== undefined && { start: puzzle.getExplorerPosition() }),
    ...(edit.goal !== undefined && { goal: puzzle.getGoal() }),
  }
}

export function applyEdit(puzzle: Puzzle, edit: Edit): void {
  for (const index of edit.closed) puzzle.maze.setStateAt(index, 'CLOSED')
  for (const index of edit.opened) puzzle.maze.setStateAt(index, 'OPEN')
  const { start = puzzle.getExplorerPosition(), goal = puzzle.getGoal() } = edit
  puzzle.setEnds(start, goal)
}
