import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Rectangle } from '@mazemates/protocol/building/pointer'

/** The cells to blame for a refusal at this one: the 2x2 square that it would open, or else the cell itself. */
export function causeOf(maze: Maze, tool: string, cell: Position): Rectangle {
  const square = tool === 'clear' && maze.squaresCompletedBy(cell)[0]
  return square ? { ...square, width: 2, height: 2 } : { ...cell, width: 1, height: 1 }
}

/** `reason` is about the first refused cell alone. */
export function describeRefused(tool: string, count: number, reason: string): string {
  if (count === 1) return reason
  return tool === 'clear'
    ? `${count.toLocaleString('en')} cells stay closed: clearing them would open 2x2 squares.`
    : 'The start and the goal stay open. Place them elsewhere first.'
}
