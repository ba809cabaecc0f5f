import type { LayerValue } from '@mazemates/model/layers'
import { CLOSED } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'

/** A change to a maze that the rules have already allowed. Cells are indices. An end that is left out stays. */
export interface Edit {
  readonly opened: readonly number[]
  /** Closing a cell also clears its values in every layer. */
  readonly closed: readonly number[]
  /** New values in the maze's layers, set after the cells are opened. */
  readonly painted?: readonly LayerValue[]
  readonly start?: Position | null
  readonly goal?: Position | null
  /** Makes the maze an open field, or brings the 2x2 rule back. */
  readonly open?: boolean
}

/** The `painted` field of an edit or a message, which is left out when there is nothing in it. */
export function painting(painted: readonly LayerValue[]): Pick<Edit, 'painted'> {
  return painted.length > 0 ? { painted } : {}
}

/** Every cell that the edit changes, once. */
export function changedCells({ opened, closed, painted }: Edit): number[] {
  const cells = [...opened, ...closed]
  return painted ? [...new Set([...cells, ...painted.map(([, cell]) => cell)])] : cells
}

export function isEmptyEdit(edit: Edit): boolean {
  return changedCells(edit).length === 0 && [edit.start, edit.goal, edit.open].every((part) => part === undefined)
}

/** The edit that would take this one back. Call it before the edit is applied. */
export function reverseEdit(puzzle: Puzzle, { opened, closed, painted = [], start, goal, open }: Edit): Edit {
  const { cells, layers } = puzzle.maze
  const cleared = closed.flatMap((cell) => layers.valuesAt(cell))
  // A wall has no values to put back: closing the cell again clears them.
  const paintedOver = painted
    .filter(([, cell]) => cells[cell] !== CLOSED)
    .map(([layer, cell]): LayerValue => [layer, cell, layers.get(layer, cell)])
  return {
    opened: closed,
    closed: opened,
    ...painting([...cleared, ...paintedOver]),
    ...(start !== undefined && { start: puzzle.getExplorerPosition() }),
    ...(goal !== undefined && { goal: puzzle.getGoal() }),
    ...(open !== undefined && { open: puzzle.maze.isOpenField }),
  }
}

export function applyEdit(puzzle: Puzzle, edit: Edit): void {
  const { maze } = puzzle
  for (const cell of edit.closed) maze.setStateAt(cell, 'CLOSED')
  for (const cell of edit.opened) maze.setStateAt(cell, 'OPEN')
  for (const [layer, cell, value] of edit.painted ?? []) {
    if (maze.cells[cell] !== CLOSED) maze.layers.set(layer, cell, value)
  }
  maze.isOpenField = edit.open ?? maze.isOpenField
  const { start = puzzle.getExplorerPosition(), goal = puzzle.getGoal() } = edit
  puzzle.setEnds(start, goal)
}
