import { CLOSED } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'
import { CellList } from './cell-list.ts'

const { lines, line } = pseudocode({
  open: ['open a random cell', 'open'],
  begin: ['add it to the list', 'wait'],
  loop: ['while the list is not empty'],
  newest: ['  on heads, choose its newest cell'],
  any: ['  on tails, choose any of its cells'],
  remove: ['  if that has no closed cell two away, take it off the list', 'release'],
  tunnel: ['  otherwise tunnel to one of those at random', 'open'],
  add: ['    and add that to the list', 'wait'],
})

/** At 1 this generator is the backtracker. At 0 its mazes look like Prim's. */
const CHANCE_OF_NEWEST = 0.5

/** Keeps a list of the nodes that the maze may still grow from, oldest first. */
function run(carver: Carver): void {
  const { random } = carver
  const first = carver.randomNode()
  carver.open(line.open, first)
  const list = new CellList()
  list.add(first)
  carver.note(line.begin, first)
  while (!list.isEmpty()) {
    const takesNewest = random.chance(CHANCE_OF_NEWEST)
    const place = takesNewest ? list.newestPlace() : list.randomPlace(random)
    const node = list.at(place)
    carver.note(takesNewest ? line.newest : line.any, node)
    const closed = carver.neighborsWith(CLOSED, node, NODE_SPACING)
    if (closed.length === 0) {
      list.removeAt(place)
      carver.note(line.remove, node)
    } else {
      const next = random.pick(closed)
      carver.join(line.tunnel, node, next)
      list.add(next)
      carver.note(line.add, next)
    }
  }
}

export const growingTree: MazeGenerator = {
  label: 'Growing tree',
  about: 'Between Backtracker and Prim: a coin says whether it grows from its newest cell or from any.',
  usesStack: false,
  pseudocode: lines,
  run,
}
