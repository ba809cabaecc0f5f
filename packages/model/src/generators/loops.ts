import { CLOSED } from '../maze.ts'
import type { Carver } from './carver.ts'

/** The labs' second carver: it opens every cell that it reaches, unless that would make a 2x2 square. */
export function loops(carver: Carver): void {
  const { maze } = carver
  const stack = carver.createStack()
  stack.push(0)
  while (stack.size() > 0) {
    const cell = stack.pop()
    if (carver.isClosed(cell) && !maze.squareCompletedBy(maze.positionOf(cell))) {
      carver.open(cell)
      carver.pushShuffledNeighbors(stack, cell, CLOSED)
    }
    carver.endStep(cell)
  }
}
