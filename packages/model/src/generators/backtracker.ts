import { CLOSED } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

export const BACKTRACKER_LINES = {
  open: ['open a random cell', 'open'],
  begin: ['push it', 'add'],
  loop: ['while the stack is not empty'],
  pop: ['  if the top cell has no closed cell two away, pop it', 'take'],
  tunnel: ['  otherwise tunnel to one of those at random', 'open'],
  push: ['    and push that', 'add'],
} as const
const { lines, line } = pseudocode(BACKTRACKER_LINES)

/** Tunnels to a random closed neighbour for as long as there is one, and backs up when there is none. */
function run(carver: Carver): void {
  const stack = carver.createStack()
  const first = carver.randomNode()
  carver.open(line.open, first)
  stack.push(first)
  carver.note(line.begin, first)
  while (stack.size() > 0) {
    const node = stack.peek()
    const closed = carver.neighborsWith(CLOSED, node, NODE_SPACING)
    if (closed.length === 0) {
      stack.pop()
      carver.note(line.pop, node)
    } else {
      const next = carver.random.pick(closed)
      carver.join(line.tunnel, node, next)
      stack.push(next)
      carver.note(line.push, next)
    }
  }
}

export const backtracker: MazeGenerator = {
  label: 'Backtracker',
  about: 'Long corridors, with few but deep wrong turns.',
  usesStack: true,
  pseudocode: lines,
  run,
}
