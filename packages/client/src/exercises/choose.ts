import type { Cells } from '@mazemates/model/exercises/rules'
import type { OpenSheet } from '@mazemates/model/exercises/sheet'
import type { Task } from '@mazemates/model/exercises/task'

/** More than any dealt container holds, and few enough for a phone to list. */
const MOST_HELD = 8

/** A trail grows by a neighbour of its end, and is cut back to any cell that is on it. */
function drawTo({ maze, start, goal }: OpenSheet, cells: Cells, cell: number): Cells | string {
  const trail = [maze.indexOf(start), ...cells]
  const end = trail[cells.length]
  if (trail.includes(cell)) return cells.slice(0, trail.indexOf(cell))
  if (end === maze.indexOf(goal)) return 'Your trail has reached the star. Hand it in, or undo.'
  return maze.grid.distance(end, cell) === 1 ? [...cells, cell] : 'Go on from the end of your trail, a cell at a time.'
}

/** The answer once this cell is chosen, or why it cannot be. A wrong cell is let through: finding it is for the marking. */
export function choose(task: Task, sheet: OpenSheet, cells: Cells, cell: number): Cells | string {
  if (!sheet.maze.isPassableAt(cell)) return 'That is a wall.'
  if (task.kind === 'cheapest') return drawTo(sheet, cells, cell)
  // A double tap is no slip.
  if (cell === cells.at(-1)) return cells
  if (task.kind === 'container')
    return cells.length < MOST_HELD ? [...cells, cell] : `It holds fewer than ${MOST_HELD}.`
  if (cells.length === 0 && cell === sheet.maze.indexOf(sheet.start))
    return 'The flag is visited already. What is next?'
  return cells.length < sheet.visits ? [...cells, cell] : `That is all ${sheet.visits}. Hand them in, or undo.`
}
