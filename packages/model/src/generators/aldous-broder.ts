import { NO_CELL, SIDE_COUNT } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

const { lines, line } = pseudocode({
  open: ['open a random cell, and stand on it', 'open'],
  loop: ['until every second cell of every second row is open'],
  pick: ['  pick any cell two away, at random'],
  tunnel: ['  if it is closed, tunnel to it', 'open'],
  move: ['  go to it'],
})

/** One random walk, which tunnels into each node the first time that it gets there. */
function run(carver: Carver): void {
  const { grid, random } = carver
  let node = carver.randomNode()
  carver.open(line.open, node)
  let closedNodes = carver.nodes().length - 1
  while (closedNodes > 0) {
    const next = grid.across(node, random.below(SIDE_COUNT), NODE_SPACING)
    if (next === NO_CELL) continue
    if (carver.isClosed(next)) {
      carver.join(line.tunnel, node, next)
      closedNodes--
    }
    node = next
    carver.note(line.move, node)
  }
}

export const aldousBroder: MazeGenerator = {
  label: 'Aldous-Broder',
  about: 'One random walk, so no maze is likelier than another. It is slow to find the last cells.',
  usesStack: false,
  pseudocode: lines,
  run,
}
