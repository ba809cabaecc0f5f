import { CLOSED, OPEN } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

const { lines, line } = pseudocode({
  open: ['open the first cell', 'open'],
  loop: ['repeat until the hunt finds nothing'],
  kill: ['  kill: tunnel to a random closed cell two away, until there is none', 'open'],
  hunt: ['  hunt: scan on, row by row, for a closed cell'],
  join: ['  tunnel to it from an open cell two away', 'open'],
})

/**
 * Walks until it is stuck, like the backtracker. It has no stack to back up on, so it hunts for a new place to start.
 * Each hunt goes on from the last, since beginning again at the top would take quadratic time. In a rectangle one scan
 * finds every node. In a shape, a node may have no open neighbour yet, and waits for the next scan.
 */
function run(carver: Carver): void {
  carver.open(line.open, carver.firstNode())
  walkUntilStuck(carver, carver.firstNode())
  for (let nodes = carver.nodes(); nodes.length > 0; nodes = nodes.filter((node) => carver.isClosed(node))) {
    for (const node of nodes) {
      carver.note(line.hunt, node)
      if (!carver.isClosed(node)) continue
      const open = carver.neighborsWith(OPEN, node, NODE_SPACING)
      if (open.length === 0) continue
      carver.join(line.join, carver.random.pick(open), node)
      walkUntilStuck(carver, node)
    }
    // The next scan runs the other way, or a part that hangs from below would take a scan for each of its rows.
    nodes.reverse()
  }
}

function walkUntilStuck(carver: Carver, start: number): void {
  let node = start
  while (true) {
    const closed = carver.neighborsWith(CLOSED, node, NODE_SPACING)
    if (closed.length === 0) return
    const next = carver.random.pick(closed)
    carver.join(line.kill, node, next)
    node = next
  }
}

export const huntAndKill: MazeGenerator = {
  label: 'Hunt and kill',
  about: 'Long corridors with no stack: when stuck, it scans for a new place to start.',
  usesStack: false,
  pseudocode: lines,
  run,
}
