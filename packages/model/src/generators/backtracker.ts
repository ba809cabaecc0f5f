import { CLOSED } from '../maze.ts'
import { type Carver, NO_CELL } from './carver.ts'

/** Tunnels to a random closed neighbour for as long as there is one, and backs up when there is none. */
export function backtracker(carver: Carver): void {
  const stack = carver.createStack()
  const first = carver.randomNode()
  carver.open(first)
  stack.push(first)
  carver.endStep(first)
  while (stack.size() > 0) {
    const node = stack.peek()
    const next = carver.randomNeighbor(node, CLOSED)
    if (next === NO_CELL) {
      stack.pop()
      carver.endStep(node)
    } else {
      carver.join(node, next)
      stack.push(next)
      carver.endStep(next)
    }
  }
}
