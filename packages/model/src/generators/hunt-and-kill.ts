import { CLOSED, OPEN } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

const { lines, line } = pseudocode({
  open: ['open (0, 0)', 'open'],
  loop: ['repeat until the hunt finds nothing'],
  kill: ['  kill: tunnel to a random closed cell two away, until there is none', 'open'],
  hunt: ['  hunt: scan on, row by row, for a closed cell'],
  join: ['  tunnel to it from an open cell two away', 'open'],
})

/**
 * Walks until it is stuck, like the backtracker. It has no stack to back up on, so it hunts for a new place to start.
 * Every node behind the hunt is open. So no hunt need begin again at the top, which would take quadratic time, and
 * the closed node that it finds always has an open neighbour.
 */
function run(carver: Carver): void {
  const { lattice, random } = carver
  carver.open(line.open, 0)
  walkUntilStuck(carver, 0)
  for (let row = 0; row < lattice.height; row++) {
    for (let column = 0; column < lattice.width; column++) {
      const node = carver.nodeAt(column, row)
      carver.note(line.hunt, node)
      if (!carver.isClosed(node)) continue
      carver.join(line.join, random.pick(carver.neighborsWith(OPEN, node, NODE_SPACING)), node)
      walkUntilStuck(carver, node)
    }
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
