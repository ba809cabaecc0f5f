import { OPEN } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { BACKTRACKER_LINES, backtracker } from './backtracker.ts'
import { type Carver, type MazeGenerator, wallBetween } from './carver.ts'

const { lines, line } = pseudocode({
  ...BACKTRACKER_LINES,
  deadEnd: ['for each dead end'],
  breakThrough: ['  open one more of its walls', 'open'],
})

/** Carves a maze with no loop, then breaks through a wall at each dead end. Needs two nodes each way. */
function run(carver: Carver): void {
  backtracker.run(carver)
  for (let row = 0; row < carver.rows; row++) {
    for (let column = 0; column < carver.columns; column++) {
      const node = carver.nodeAt(column, row)
      if (carver.findNeighbors(node, 1, OPEN) > 1) continue
      carver.note(line.deadEnd, node)
      let neighbor: number
      do neighbor = carver.randomNeighbor(node)
      while (!carver.isClosed(wallBetween(node, neighbor)))
      carver.join(line.breakThrough, node, neighbor)
    }
  }
}

export const braided: MazeGenerator = {
  label: 'Braided',
  about: 'No dead ends at all: every corridor leads on.',
  usesStack: true,
  pseudocode: lines,
  run,
}
