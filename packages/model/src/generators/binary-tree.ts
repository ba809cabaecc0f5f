import { isCell } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

const { lines, line } = pseudocode({
  loop: ['for every second cell of every second row'],
  open: ['  open it', 'open'],
  tunnel: ['  tunnel north or west at random, but not off the edge', 'open'],
})

/** Gives each node one parent, north or west of it. That makes a binary tree whose root is the top left cell. */
function run(carver: Carver): void {
  const { grid, lattice, random } = carver
  for (let row = 0; row < lattice.height; row++) {
    for (let column = 0; column < lattice.width; column++) {
      const node = carver.nodeAt(column, row)
      carver.open(line.open, node)
      const north = grid.neighbor(node, 'NORTH', NODE_SPACING)
      const west = grid.neighbor(node, 'WEST', NODE_SPACING)
      const parents = [north, west].filter(isCell)
      if (parents.length > 0) carver.join(line.tunnel, node, random.pick(parents))
    }
  }
}

export const binaryTree: MazeGenerator = {
  label: 'Binary tree',
  about: 'One coin toss a cell. The top row and the left column are straight corridors.',
  usesStack: false,
  whyNoShape: 'needs a way north or west from every cell',
  pseudocode: lines,
  run,
}
