import { distancesFrom } from '../analysis/distances.ts'

/** What generators make promises about. */
export function survey(maze) {
  const open = [...maze.cells.keys()].filter((cell) => maze.cells[cell]).map((cell) => maze.positionOf(cell))
  const links = open.reduce((sum, cell) => sum + maze.numOpenNeighbors(cell), 0) / 2
  return {
    open: open.length,
    connected: distancesFrom(maze, open[0]).filter((distance) => distance >= 0).length === open.length,
    loops: links - open.length + 1,
    deadEnds: open.filter((cell) => maze.numOpenNeighbors(cell) === 1).length,
    hasSquare: open.some((cell) => maze.inRoom(cell)),
  }
}

const PROMISES = { loops: { hasSquare: false }, braided: { hasSquare: false, deadEnds: 0 }, field: {} }

/** What a generator promises, beside a connected maze. */
export function promiseOf(generator) {
  return PROMISES[generator] ?? { hasSquare: false, loops: 0 }
}
