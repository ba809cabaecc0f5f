import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

const { lines, line } = pseudocode({
  open: ['open the middle cell', 'open'],
  loop: ['from each cell that is still closed'],
  wander: ['  walk at random, two cells at a time, to an open cell', 'wait'],
  erase: ['    where the walk meets itself, erase the loop', 'release'],
  take: ['  take each cell off the walk, last first', 'release'],
  carve: ['    and tunnel to it', 'open'],
})

/** From each node not yet in the maze, wanders until it meets the maze, then carves that walk without its loops. */
function run(carver: Carver): void {
  const isOnWalk = new Uint8Array(carver.grid.cellCount)
  // Every maze is equally likely whichever node comes first, and random walks find the middle one soonest.
  carver.open(line.open, carver.middleNode())
  for (const node of carver.nodes()) {
    const walk = wander(carver, node, isOnWalk)
    for (let place = walk.length - 1; place > 0; place--) {
      carver.note(line.take, walk[place - 1])
      carver.join(line.carve, walk[place], walk[place - 1])
    }
  }
}

/** The nodes of a random walk that ends on an open one, with its loops erased. */
function wander(carver: Carver, start: number, isOnWalk: Uint8Array): number[] {
  const walk: number[] = []
  let node = start
  while (carver.isClosed(node)) {
    if (!isOnWalk[node]) {
      walk.push(node)
      isOnWalk[node] = 1
      carver.note(line.wander, node)
    }
    while (walk[walk.length - 1] !== node) {
      const erased = walk.pop() as number
      isOnWalk[erased] = 0
      carver.note(line.erase, erased)
    }
    node = carver.random.pick(carver.grid.neighbors(node, NODE_SPACING))
  }
  walk.push(node)
  return walk
}

export const wilson: MazeGenerator = {
  label: 'Wilson',
  about: 'Made of random walks, so that no maze is likelier than another.',
  usesStack: false,
  pseudocode: lines,
  run,
}
