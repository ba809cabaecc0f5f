import { OPEN } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { BACKTRACKER_LINES, backtracker } from './backtracker.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

const { lines, line } = pseudocode({
  ...BACKTRACKER_LINES,
  deadEnd: ['for each dead end'],
  breakThrough: ['  open one more of its walls', 'open'],
})

/** Carves a maze with no loop, then breaks through a wall at each dead end. It needs at least 2x2 nodes. */
function run(carver: Carver): void {
  const { grid, random } = carver
  backtracker.run(carver)
  for (const node of carver.nodes()) {
    if (carver.neighborsWith(OPEN, node).length > 1) continue
    carver.note(line.deadEnd, node)
    let neighbor: number
    do neighbor = random.pick(grid.neighbors(node, NODE_SPACING))
    while (!carver.isClosed(grid.midpoint(node, neighbor)))
    carver.join(line.breakThrough, node, neighbor)
  }
}

export const braided: MazeGenerator = {
  label: 'Braided',
  about: 'No dead ends at all: every corridor leads on.',
  usesStack: true,
  pseudocode: lines,
  run,
}
