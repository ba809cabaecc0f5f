import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'

/** "(3, 4) closed". */
export function describeCell(puzzle: Puzzle, cell: Position): string {
  return `(${cell.x}, ${cell.y}) ${nameOf(puzzle, cell)}`
}

function nameOf(puzzle: Puzzle, cell: Position): string {
  if (puzzle.isExplorerAt(cell)) return 'start'
  if (puzzle.isGoalAt(cell)) return 'goal'
  return puzzle.canEnter(cell) ? 'open' : 'closed'
}
