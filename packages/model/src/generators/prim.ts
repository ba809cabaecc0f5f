import { CLOSED, OPEN } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

const { lines, line } = pseudocode({
  open: ['open a random cell', 'open'],
  loop: ['repeat until the frontier is empty'],
  grow: ['  add the closed cells two away from it to the frontier', 'wait'],
  take: ['  take a random cell out of the frontier', 'release'],
  join: ['  tunnel to it from an open cell two away', 'open'],
})

/** Grows one tree: each step joins a random node of its frontier to it. */
function run(carver: Carver): void {
  const frontier: number[] = []
  const hasBeenFrontier = new Uint8Array(carver.maze.cells.length)

  function growFrontier(node: number): void {
    const count = carver.findNeighbors(node, NODE_SPACING, CLOSED)
    for (let place = 0; place < count; place++) {
      const neighbor = carver.found[place]
      if (hasBeenFrontier[neighbor]) continue
      hasBeenFrontier[neighbor] = 1
      frontier.push(neighbor)
      carver.note(line.grow, neighbor)
    }
  }

  const first = carver.randomNode()
  carver.open(line.open, first)
  growFrontier(first)
  while (frontier.length > 0) {
    const drawn = carver.random.below(frontier.length)
    const node = frontier[drawn]
    frontier[drawn] = frontier[frontier.length - 1]
    frontier.pop()
    carver.note(line.take, node)
    carver.join(line.join, carver.randomNeighbor(node, OPEN), node)
    growFrontier(node)
  }
}

export const prim: MazeGenerator = {
  label: 'Prim',
  about: 'Grows outward from one cell, with many short dead ends.',
  usesStack: false,
  pseudocode: lines,
  run,
}
