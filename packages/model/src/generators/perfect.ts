import { OPEN } from '../maze.ts'
import type { Carver } from './carver.ts'

/** The labs' first carver. A cell that touches at most one open cell cannot close a loop. */
export function perfect(carver: Carver): void {
  const stack = carver.createStack()
  stack.push(0)
  while (stack.size() > 0) {
    const cell = stack.pop()
    if (carver.isClosed(cell) && carver.findNeighbors(cell, 1, OPEN) <= 1) {
      carver.open(cell)
      carver.pushShuffledNeighbors(stack, cell)
    }
    carver.endStep(cell)
  }
}
