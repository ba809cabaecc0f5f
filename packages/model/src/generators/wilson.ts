import type { Carver } from './carver.ts'

/** From each node not yet in the maze, wanders until it meets the maze, then carves that walk without its loops. */
export function wilson(carver: Carver): void {
  // Keeping only the last way out of each node is what erases the loops.
  const lastExit = new Int32Array(carver.maze.cells.length)
  // Any first node gives every maze the same chance. Walks find the middle one soonest.
  const first = carver.nodeAt(carver.columns >> 1, carver.rows >> 1)
  carver.open(first)
  carver.endStep(first)
  for (let row = 0; row < carver.rows; row++) {
    for (let column = 0; column < carver.columns; column++) {
      const start = carver.nodeAt(column, row)
      let end = start
      while (carver.isClosed(end)) {
        carver.endStep(end)
        lastExit[end] = carver.randomNeighbor(end)
        end = lastExit[end]
      }
      for (let node = start; node !== end; node = lastExit[node]) {
        carver.join(node, lastExit[node])
        carver.endStep(node)
      }
    }
  }
}
