import { OPEN } from '../maze.ts'
import { backtracker } from './backtracker.ts'
import { type Carver, wallBetween } from './carver.ts'

/** Carves a maze with no loop, then breaks through a wall at each dead end. Needs two nodes each way. */
export function braided(carver: Carver): void {
  backtracker(carver)
  for (let row = 0; row < carver.rows; row++) {
    for (let column = 0; column < carver.columns; column++) {
      const node = carver.nodeAt(column, row)
      if (carver.findNeighbors(node, 1, OPEN) > 1) continue
      let neighbor: number
      do neighbor = carver.randomNeighbor(node)
      while (!carver.isClosed(wallBetween(node, neighbor)))
      carver.join(node, neighbor)
      carver.endStep(node)
    }
  }
}
