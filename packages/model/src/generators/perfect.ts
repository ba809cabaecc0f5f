import { OPEN } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Carver, MazeGenerator } from './carver.ts'

const { lines, line } = pseudocode({
  begin: ['push the first cell', 'add'],
  loop: ['while the stack is not empty'],
  take: ['  pop the top position', 'take'],
  open: ['  if it is closed and touches at most one open cell, open it', 'open'],
  push: ['    and push its neighbours, shuffled', 'add'],
})

/** The labs' first carver. A cell that touches at most one open cell cannot close a loop. */
function run(carver: Carver): void {
  const stack = carver.createStack()
  const first = carver.firstNode()
  stack.push(first)
  carver.note(line.begin, first)
  while (stack.size() > 0) {
    const cell = stack.pop()
    carver.note(line.take, cell)
    if (carver.isClosed(cell) && carver.neighborsWith(OPEN, cell).length <= 1) {
      carver.open(line.open, cell)
      carver.pushShuffled(line.push, stack, carver.grid.neighbors(cell))
    }
  }
}

export const perfect: MazeGenerator = {
  label: 'Perfect',
  about: 'One winding way between any two cells, and no loops.',
  usesStack: true,
  pseudocode: lines,
  run,
}
