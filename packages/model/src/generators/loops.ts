import { CLOSED } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Carver, MazeGenerator } from './carver.ts'

const { lines, line } = pseudocode({
  begin: ['push the first cell', 'add'],
  loop: ['while the stack is not empty'],
  take: ['  pop the top position', 'take'],
  open: ['  if it is closed and would make no 2x2 square, open it', 'open'],
  push: ['    and push its closed neighbours, shuffled', 'add'],
})

/** The labs' second carver: it opens every cell that it reaches, unless that would make a 2x2 square. */
function run(carver: Carver): void {
  const { maze } = carver
  const stack = carver.createStack()
  const first = carver.firstNode()
  stack.push(first)
  carver.note(line.begin, first)
  while (stack.size() > 0) {
    const cell = stack.pop()
    carver.note(line.take, cell)
    if (carver.isClosed(cell) && !maze.completesSquare(maze.positionOf(cell))) {
      carver.open(line.open, cell)
      carver.pushShuffled(line.push, stack, carver.neighborsWith(CLOSED, cell))
    }
  }
}

export const loops: MazeGenerator = {
  label: 'Loops',
  about: 'Opens all it can without a 2x2 square, so there are many ways round.',
  usesStack: true,
  pseudocode: lines,
  run,
}
