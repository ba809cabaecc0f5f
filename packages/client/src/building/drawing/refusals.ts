import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { Rectangle } from '@mazemates/model/rectangle'
import { formatCount } from '@mazemates/model/words'
import type { Refusal } from '@mazemates/protocol/answer'
import { TOOLS, whyNotCell } from '@mazemates/protocol/building/stroke'
import { tool } from './tools.ts'

/** Why the chosen tool would be refused at this cell, or null. */
export function whyNotHere(puzzle: Puzzle, cell: Position): Refusal | null {
  const cellTool = TOOLS.find((name) => name === tool.value)
  return cellTool ? whyNotCell(puzzle, cellTool, cell) : null
}

/** The cells to blame for a refusal at this one: the 2x2 square that it would open, or else the cell itself. */
export function cellsToBlame(maze: Maze, tool: string, cell: Position): Rectangle {
  const square = tool === 'clear' && maze.squaresCompletedBy(cell)[0]
  return square ? { ...square, width: 2, height: 2 } : { ...cell, width: 1, height: 1 }
}

/** Says why `count` cells were refused. The server's `reason` describes one cell, so several need other words. */
export function describeRefused(tool: string, count: number, reason: string): string {
  if (count === 1) return reason
  if (tool === 'terrain') return 'Terrain needs open cells, and those are walls. Clear them first.'
  return tool === 'clear'
    ? `${formatCount(count)} cells stay closed: clearing them would open 2x2 squares.`
    : 'The start and the goal stay open. Place them elsewhere first.'
}
